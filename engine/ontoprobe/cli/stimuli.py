"""`fill` and `score`: a user's own sentences, alone or in a table."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.callbacks import Progress, no_progress
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar

if TYPE_CHECKING:
    from ontoprobe.authoring.filling import Filled
    from ontoprobe.authoring.sentences import Scored

InputOption = Annotated[
    Path | None,
    Option(
        "--input",
        help="Read the sentences from a table (.csv, .tsv, .xlsx, .parquet, .jsonl), or one a line from any"
        " other file.",
        metavar="FILE",
    ),
]
TextColumnOption = Annotated[str, Option(help="The table's column of sentences.", metavar="NAME")]
MethodOption = Annotated[
    Literal["word-l2r", "original"],
    Option(
        help="How a masked model scores a word that it splits into several tokens."
        " word-l2r hides the word's later tokens too; original hides one token at a time,"
        " which flatters long words.",
        case_sensitive=False,
    ),
]
PrefixColumnOption = Annotated[
    str | None, Option(help="The table's column that has each row's own prefix.", metavar="NAME")
]
_ScoredTableOption = Annotated[
    Path | None,
    Option(help="Write the rows, with the scores added, to this table. Default: print them.", metavar="FILE"),
]


def fill(
    texts: Annotated[
        list[str] | None, Argument(help="Sentences with blanks, each written [MASK].", metavar="[TEXT]...")
    ] = None,
    input_file: InputOption = None,
    text_column: TextColumnOption = defaults.TEXT_COLUMN,
    candidate: Annotated[
        list[str] | None,
        Option(
            "--candidate",
            "-c",
            help="Score this word or phrase in the blank. Repeat it for more. For several blanks, put |"
            " between their words.",
        ),
    ] = None,
    candidate_column: Annotated[
        list[str] | None,
        Option(help="Score each row's own candidate from this column. Repeat it for more.", metavar="NAME"),
    ] = None,
    top: Annotated[
        int | None, Option(help=f"How many words to show.  [default: {defaults.TOP}, or every candidate]")
    ] = None,
    min_tokens: Annotated[int, Option(help="Offer only fillers of at least so many tokens.")] = 1,
    max_tokens: Annotated[
        int | None, Option(help="Offer fillers of up to so many tokens.  [default: as --min-tokens]")
    ] = None,
    beam: Annotated[
        int, Option(help="How many beginnings the search for several tokens or blanks may follow at once.")
    ] = defaults.BEAM,
    out: _ScoredTableOption = None,
    force: options.ForceOption = False,
    frames: options.FramesOption = None,
    model: options.ModelOption = defaults.MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Show the words that a model puts in a blank.

    Each word comes with its probability (p), the natural logarithm of that, the concept that it stands for
    in the sentence, and the broader concept above that (is-a). To rank your own words, give --candidate.
    """
    with _writing(out) as progress:
        for filled in ontoprobe.iter_fill(
            texts or (),
            input=input_file,
            text_column=text_column,
            candidates=candidate or (),
            candidate_columns=candidate_column or (),
            top=top,
            min_tokens=min_tokens,
            max_tokens=max_tokens,
            beam=beam,
            frames=frames,
            model=model,
            device=device,
            precision=precision,
            out=out,
            force=force,
            progress=progress,
            notify=note,
        ):
            if json:
                unscored = [{"word": word, "reason": reason} for word, reason in filled.unscored.items()]
                found = {
                    "fillers": list(map(vars, filled.fillers)),
                    "unscored": unscored,
                    "exact": filled.exact,
                }
                _print_line(filled.row, {"text": filled.text, **found})
            elif out is None:
                _print_fillers(filled)


def score(
    texts: Annotated[
        list[str] | None, Argument(help="Whole sentences or longer texts.", metavar="[TEXT]...")
    ] = None,
    input_file: InputOption = None,
    text_column: TextColumnOption = defaults.TEXT_COLUMN,
    per: Annotated[
        Literal["text", "word", "token", "region"],
        Option(
            help="Give a score for each of these. Words are split at spaces. Mark a region in the text as"
            " {some words} or {name=some words}.",
            case_sensitive=False,
        ),
    ] = "text",
    prefix: Annotated[
        str,
        Option(
            help="A text that the model reads before each one, and that is not scored.", show_default=False
        ),
    ] = "",
    prefix_column: PrefixColumnOption = None,
    entropy: Annotated[
        bool, Option("--entropy", help="Add how unsure the model was where each part starts, in bits.")
    ] = False,
    rank: Annotated[
        bool, Option("--rank", help="Add each one-token part's place among all tokens, where 1 is best.")
    ] = False,
    correction: Annotated[
        bool,
        Option(help="For a causal model, count with each word the probability that it ends where it does."),
    ] = True,
    windows: Annotated[
        bool, Option("--windows", help="Read a text that is too long for the model in overlapping windows.")
    ] = False,
    window_size: Annotated[
        int | None, Option(help="Use windows of so many tokens.  [default: the model's limit]", metavar="N")
    ] = None,
    method: MethodOption = defaults.SENTENCE_METHOD,
    out: _ScoredTableOption = None,
    force: options.ForceOption = False,
    model: options.ModelOption = defaults.MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Score how probable a model finds sentences, or each of their words.

    The score is a natural logarithm, so nearer to 0 is more probable. Surprisal is the same in bits, with
    its sign turned. A masked model predicts each token from the rest of the sentence
    (pseudo-log-likelihood), and a causal model from the tokens before it.
    """
    statistics = ["entropy"] * entropy + ["rank"] * rank
    with _writing(out) as progress:
        for scored in ontoprobe.iter_score(
            texts or (),
            input=input_file,
            text_column=text_column,
            per=per,
            prefix=prefix,
            prefix_column=prefix_column,
            entropy=entropy,
            rank=rank,
            correction=correction,
            windows=windows,
            window_size=window_size,
            method=method,
            model=model,
            device=device,
            precision=precision,
            out=out,
            force=force,
            progress=progress,
            notify=note,
        ):
            if json:
                line = _fields(scored, "text", "logprob", "surprisal", "n_tokens", "unscored")
                shown = _part_fields(per, statistics)
                parts = {f"{per}s": [_fields(part, *shown) for part in scored.parts]} if per != "text" else {}
                _print_line(scored.row, line | parts)
            elif out is None:
                _print_scores(scored, per, statistics)


@contextmanager
def _writing(out: Path | None) -> Iterator[Progress]:
    """Results that are printed show the progress themselves."""
    if out is None:
        yield no_progress
        return
    with progress_bar() as progress:
        yield progress
    note(f"Wrote {out}.")


def _fields(record: object, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}


def _part_fields(per: str, statistics: list[str]) -> list[str]:
    return [
        "text",
        *["name"] * (per != "word"),
        "start",
        "end",
        "logprob",
        "surprisal",
        "n_tokens",
        *statistics,
    ]


def _print_line(row: dict[str, Any], found: dict[str, Any]) -> None:
    """Prints the user's row with what was found. A cell is never lost to a result of the same name."""
    from ontoprobe.io.tables import clashing_names  # polars would slow every command's start

    renamed = clashing_names(
        list(row), [name for name in found if name != "text" or row.get(name, found[name]) != found[name]]
    )
    # JSON has no number for infinity.
    own = {
        renamed.get(name, name): str(cell) if cell in (math.inf, -math.inf) else cell
        for name, cell in row.items()
    }
    print_json([own | found])


def _print_fillers(filled: "Filled") -> None:
    rows = [
        (
            filler.word,
            f"{math.exp(filler.logprob):{'.4f' if filler.logprob > -7 else '.1e'}}",
            f"{filler.logprob:7.3f}",
            filler.concept or "-",
            filler.is_a or "",
        )
        for filler in filled.fillers
    ]
    print(filled.text, *columns([("filler", "p", "logprob", "concept", "is-a"), *rows], "  "), sep="\n")
    for word, reason in filled.unscored.items():
        print(f"  {word} is unscored: {reason}")
    if not filled.exact:
        print("  Not exact: a better filler may be missing.")


def _print_scores(scored: "Scored", per: str, statistics: list[str]) -> None:
    if scored.logprob is None:
        print(f"  unscored  {scored.text}  ({scored.unscored})")
    else:
        print(f"{scored.logprob:10.4f}  {scored.text}")
    names = [name for name in _part_fields(per, statistics) if name not in ("start", "end")]
    rows = [[_cell(value) for value in _fields(part, *names).values()] for part in scored.parts]
    if rows:
        print(*columns([[per, *names[1:]], *rows], " " * 12), sep="\n")


def _cell(value: object) -> str:
    return (
        "-"
        if value is None
        else f"{value:7.3f}"
        if isinstance(value, float)
        else " ".join(str(value).split())
    )
