"""The formulas, against scipy, networkx and transformers."""

from collections import defaultdict
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
import torch
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr

from ontoprobe.errors import Source
from ontoprobe.scoring import ModelOptions, load_scorer
from ontoprobe.scoring.structural import Batch, sentence_losses, train_probe
from ontoprobe.studies.syntax import exact_embedding, random_embedding
from ontoprobe.studies.syntax.activations import embed, word_attention
from ontoprobe.studies.syntax.attention import choose_pairs, fit_classifier
from ontoprobe.studies.syntax.geometry import edges, spanning_tree, squared_distances
from ontoprobe.studies.syntax.measure import chain_baseline, compare_trees, tree_measures
from ontoprobe.studies.syntax.present import draw_sentence
from ontoprobe.studies.syntax.read import ShownSentence, as_input, split_words
from ontoprobe.studies.treebank import Tree, read_treebank


def random_tree(n, generator):
    order, heads = generator.permutation(n), np.full(n, -1)
    for place in range(1, n):
        heads[order[place]] = order[generator.integers(place)]
    marks = tuple(bool(word not in heads and generator.random() < 0.3) for word in range(n))
    return Tree("", "", ("w",) * n, tuple(heads.tolist()), ("dep:x",) * n, marks, Source("trees"))


def graph(tree):
    return nx.Graph((word, head) for word, head in enumerate(tree.heads) if head >= 0)


def path_lengths(tree):
    return nx.floyd_warshall_numpy(graph(tree), range(len(tree.heads)))


def examples(trees, vectors):
    return SimpleNamespace(
        lengths=np.array([len(tree.heads) for tree in trees]),
        vectors=lambda sentences: np.concatenate([vectors[n] for n in sentences], dtype=np.float32),
        points=lambda n: exact_embedding(trees[n].heads),
    )


@pytest.fixture
def generator():
    return np.random.default_rng(0)


def test_embeddings_have_the_trees_distances(generator):
    tree = random_tree(30, generator)
    assert (squared_distances(exact_embedding(tree.heads)) == path_lengths(tree)).all()
    drawn = random_embedding(tree.heads, 4096, generator)
    assert squared_distances(drawn) == pytest.approx(path_lengths(tree), rel=0.1)


def test_two_words_with_one_vector_are_joined():
    assert edges(spanning_tree(squared_distances(np.array([[0.0], [5.0], [0.0]])))) == {(0, 2), (0, 1)}


def test_measures_agree_with_networkx_and_scipy(generator):
    trees = [random_tree(n, generator) for n in (3, 4, 5, 5, 5, 9, 9, 17, 50, 51)]
    points = [
        exact_embedding(tree.heads) + generator.normal(0, 0.3, (len(tree.heads),) * 2) for tree in trees
    ]
    n_found = n_edges = n_roots = 0
    by_length = defaultdict(list)
    for tree, found in zip(trees, points, strict=True):
        distances = cdist(found, found, "sqeuclidean")
        content = [word for word, mark in enumerate(tree.is_punctuation) if not mark]
        spanning = nx.minimum_spanning_tree(nx.from_numpy_array(distances).subgraph(content))
        n_found += sum(graph(tree).has_edge(*edge) for edge in spanning.edges)
        n_edges += graph(tree).subgraph(content).number_of_edges()
        n_roots += tree.heads[min(content, key=lambda word: found[word] @ found[word])] == -1
        if 5 <= len(found) <= 50:
            rows = zip(distances, path_lengths(tree), strict=True)
            by_length[len(found)] += [spearmanr(*pair).statistic for pair in rows]
    measures = {
        measure.metric: measure
        for measure in tree_measures("test", compare_trees(zip(trees, points, points, strict=True)))
    }
    assert 0.2 < n_found / n_edges < 0.9
    assert measures["uuas"].value == pytest.approx(n_found / n_edges)
    assert measures["dspr"].value == pytest.approx(np.mean([np.mean(rhos) for rhos in by_length.values()]))
    assert (measures["dspr"].n, measures["root_accuracy"].value) == (7, n_roots / len(trees))


def test_the_chain_finds_43_percent_of_ewt(shared_data):
    chain = chain_baseline(read_treebank(shared_data / "treebank" / "en_ewt-ud-test.conllu"))
    assert tree_measures("chain", chain)[0].value == pytest.approx(0.430, abs=5e-4)


def test_padding_adds_nothing_to_the_losses(generator):
    trees = [random_tree(n, generator) for n in (2, 7, 4)]
    vectors, matrix = [generator.normal(size=(len(tree.heads), 6)) for tree in trees], torch.randn(3, 6)
    batch = Batch.fetch(examples(trees, vectors), [0, 1, 2], torch.device("cpu"))
    for n, tree in enumerate(trees):
        found, true = vectors[n] @ matrix.numpy().T, path_lengths(tree)
        distance = np.abs(cdist(found, found, "sqeuclidean") - true).mean()
        depth = np.abs((found**2).sum(1) - true[tree.heads.index(-1)]).mean()
        assert sentence_losses("distance", matrix, batch)[n] == pytest.approx(distance, rel=1e-4)
        assert sentence_losses("depth", matrix, batch)[n] == pytest.approx(depth, rel=1e-4)


def test_probes_recover_trees_hidden_among_far_larger_noise(generator):
    trees = [random_tree(6, generator) for _ in range(300)]
    vectors = [np.hstack([exact_embedding(tree.heads), generator.normal(0, 500, (6, 10))]) for tree in trees]
    train, dev = examples(trees[:200], vectors[:200]), examples(trees[200:250], vectors[200:250])
    distance, depth = (
        train_probe(kind, train, dev, rank=32, seed=0, device="cpu", advance=lambda *_: None).matrix
        for kind in ("distance", "depth")
    )
    placed = [(trees[n], vectors[n] @ distance.T, vectors[n] @ depth.T) for n in range(250, 300)]
    found = {measure.metric: measure.value for measure in tree_measures("test", compare_trees(placed))}
    assert min(found["uuas"], found["root_accuracy"]) > 0.95
    assert found["distance_error"] < 0.1


@pytest.mark.parametrize("tokenizer", ["google-bert/bert-base-cased", "FacebookAI/roberta-base"])
def test_words_pool_their_pieces_as_transformers_assigns_them(tmp_path, tokenizer):
    from transformers import AutoTokenizer, BertConfig, BertForMaskedLM

    words = ["Unsurprisingly", ",", "we", "do", "n't", "sell", "10 000", "xylophones"]
    pieces = AutoTokenizer.from_pretrained(tokenizer)
    shape = {"hidden_size": 8, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 8}
    config = BertConfig(vocab_size=len(pieces), initializer_range=0.5, attn_implementation="eager", **shape)
    model = BertForMaskedLM(config).eval().requires_grad_(False)
    model.save_pretrained(tmp_path)
    pieces.save_pretrained(tmp_path)
    spaced = words[:1] + [f" {word}" for word in words[1:]]
    owners = [-1, *(n for n, word in enumerate(spaced) for _ in pieces.tokenize(word)), -1]
    of = [torch.tensor(owners) == n for n in range(len(words))]
    inputs = pieces(" ".join(words), return_tensors="pt")
    output = model(**inputs, output_hidden_states=True, output_attentions=True)
    scorer = load_scorer(str(tmp_path), device="cpu")
    expected = torch.stack([output.hidden_states[1][0, mask].mean(0) for mask in of])
    assert embed(scorer, [words, ["Hi"]], 1)[0] == pytest.approx(expected.numpy(), abs=1e-4)
    attention = word_attention(words, next(scorer.attention([as_input(words)])))
    expected = torch.cat(output.attentions, 1)[0][:, of[0]][:, :, of[7]].sum(2).mean(1)
    assert attention[:, 0, 7] == pytest.approx(expected.numpy(), abs=1e-5)


def test_an_untrained_twin_is_seeded_and_never_passes_for_the_model(toy_model):
    state = torch.get_rng_state()
    scorers = [ModelOptions(toy_model).open_untrained(seed) for seed in (1, 1, 2)] + [load_scorer(toy_model)]
    first, again, *others = (embed(scorer, [["a", "cat"]], 2)[0] for scorer in scorers)
    assert np.array_equal(first, again)
    assert not any(np.allclose(first, other) for other in others)
    assert len({scorer.identity.revision for scorer in scorers}) == 3
    assert torch.equal(state, torch.get_rng_state())


@pytest.mark.parametrize("n", [2, 3, 12])
def test_arcs_and_unlinked_pairs_are_equally_many(generator, n):
    tree = random_tree(n, generator)
    chosen = choose_pairs(tree, generator)
    pairs, classes = chosen["arc"]
    assert classes.count("arc") == classes.count("none") == (0 if n == 2 else n - 1)
    assert [path_lengths(tree)[i, j] > 1 for i, j in pairs] == [name == "none" for name in classes]
    assert [tree.heads[i] for i, _ in chosen["label"][0]] == chosen["label"][0][:, 1].tolist()
    assert chosen["label"][1] == ["dep"] * (n - 1)


@pytest.mark.parametrize("n_classes", [2, 3])
def test_a_classifier_takes_features_as_they_are(generator, n_classes):
    truth = generator.integers(n_classes, size=200)
    features = (0.5 + 0.001 * np.eye(n_classes)[truth]).astype(np.float32)
    weight, bias = fit_classifier(features, np.array(["a", "b", "c"])[truth])
    assert (features @ weight.T + bias).argmax(1).tolist() == truth.tolist()


def test_lines_are_measured_before_pca():
    points = np.array([[0, 0, 0], [2, 0, 0], [0, 0.5, 0], [0, 0, 1.0]])
    subject = ShownSentence("a b c d", ("a", "b", "c", "d"), (-1, 0, 0, 0), "")
    _, lines = draw_sentence("tree", subject, points, points, 0)
    assert lines.filter(panel="Probe").select("first_word", "second_word", "kind", "distance").rows() == [
        ("a", "b", "arc", 4),
        ("a", "c", "arc", 0.25),
        ("a", "d", "arc", 1),
        ("c", "d", "near", 1.25),
    ]
    assert lines.filter(panel="Exact embedding")["distance"].to_list() == [1, 1, 1]


@pytest.mark.parametrize(
    "words",
    [
        ("I don't know O'Brien's dog.", "I do n't know O'Brien 's dog ."),
        ("We’ll pay $3.50 (in the U.S.) ...", "We ’ll pay $ 3.50 ( in the U.S. ) ..."),
        ("I do n't say 'so' or 'dog'", "I do n't say ' so ' or ' dog '"),
        ("The 2nd well-known café", "The 2nd well - known café"),
    ],
)
def test_typed_text_is_split_like_a_treebanks(words):
    assert " ".join(split_words(words[0])) == words[1]
