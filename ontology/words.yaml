# Words that never name a concept, although WordNet has a noun for some (he: helium, in: inch).
function-words: >-
  about, above, across, after, again, against, all, along, already, also, although, always, among, and,
  another, any, anybody, anyone, anything, anywhere, are, around, away, because, been, before, behind, below,
  beneath, beside, between, beyond, both, but, could, did, does, down, during, each, eight, either, else,
  enough, even, ever, every, everybody, everyone, everything, everywhere, few, fewer, first, five, for, former,
  four, from, had, has, have, having, her, here, hers, herself, him, himself, his, how, however, inside, into,
  its, itself, just, last, latter, least, less, many, may, might, more, most, much, must, myself, near,
  neither, never, next, nine, nobody, none, nor, not, nothing, now, nowhere, off, once, one, ones, only, onto,
  other, others, our, ours, ourselves, out, outside, over, own, same, seven, several, shall, she, should,
  since, six, some, somebody, someone, something, somewhere, such, ten, than, that, the, their, theirs, them,
  themselves, then, there, these, they, this, those, though, three, through, today, tomorrow, tonight, too,
  toward, towards, two, under, until, upon, very, was, were, what, whatever, when, where, whether, which,
  while, who, whom, whose, why, with, within, without, would, yes, yesterday, yet, you, your, yours, yourself

# Unfit to stand for a class in a published figure: offensive, mostly a name, or today mostly used in
# another sense than the one that WordNet's corpus counted.
never-sampled: >-
  academia, android, anus, bastard, bitch, blackberry, bra, buff, builder, cab, chapter, charger, chick, chrome,
  cripple, daisy, derby, fiat, finale, finch, formulation, fraction, franchise, freak, freshwater, grill,
  heroine, homosexual, idiot, interface, ivy, jasmine, lid, lily, mayo, moron, negro, nigger, nova, page,
  penis, prostitute, pussy, rapist, retard, savage, slut, tit, utility, vagina, vale, vista, weekly, whore
