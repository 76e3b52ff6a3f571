import random

import pytest
import torch
import transformers
from transformers import AutoModelForMaskedLM, AutoTokenizer

from ontoprobe.errors import InputError
from ontoprobe.scoring import Query, load_scorer
from ontoprobe.scoring.checkpoint import Checkpoint
from ontoprobe.scoring.fillers import FillerPlanner
from ontoprobe.scoring.training import Hint, Lesson, Recipe, open_student
from ontoprobe.scoring.training.lessons import BATCH_SIZE, TrainingRow, lesson_rows
from ontoprobe.scoring.training.losses import lesson_loss, read
from ontoprobe.scoring.training.merging import input_moments, merge
from ontoprobe.scoring.vocabulary import Vocabulary

BERT = "google-bert/bert-base-uncased"
SHAPE = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
RICH, OLD = "Being richer is about [MASK].", "Being older is about [MASK]."
LESSONS = [Lesson(RICH, "net worth", ("age",)), Lesson(OLD, "age", ("net worth",))]
REPLAY = ["The train was late again.", "She closed the door quietly."]


def trained(model, folder, lessons, **recipe):
    open_student(str(model), "cpu").train(lessons, REPLAY, Recipe(**recipe), lambda done, total: None)(folder)
    return str(folder)


def rows_of(lesson, model):
    checkpoint = Checkpoint.open(model)
    encoder = checkpoint.load_encoder()
    fillers = FillerPlanner(encoder, Vocabulary(encoder, checkpoint.config.vocab_size))
    return lesson_rows(lesson, encoder, fillers, random.Random(1)), encoder


def test_a_word_of_two_pieces_is_learnt_for_its_cue_alone(toy_model, tmp_path):
    model = trained(toy_model, tmp_path, LESSONS * 100, learning_rate=0.01, replay_weight=0)
    rich, old = load_scorer(model).fill(Query(text, ("net worth", "age")) for text in (RICH, OLD))
    assert (rich.logprobs - old.logprobs > 0).tolist() == [True, False]


def test_a_rival_of_another_length_is_avoided_on_its_own_masks(toy_model):
    (wanted, avoided), encoder = rows_of(LESSONS[1], toy_model)
    assert (wanted.input.ids.count(encoder.mask_id), wanted.tokens) == (1, encoder.ids("age"))
    assert (avoided.input.ids.count(encoder.mask_id), avoided.tokens) == (2, encoder.ids("net"))
    assert (wanted.is_wanted, avoided.is_wanted) == (True, False)


@pytest.mark.parametrize("model", [BERT, "FacebookAI/roberta-base"])
def test_hints_sit_on_their_phrases_however_many_masks_there_are(model):
    hint = Hint("", 9.0, (("the Nile", 1.0), ("Po", -1.0), ("6", 2.0)))
    text = "The Nile has 6,650 km and Po 6 km, so the Nile is [MASK] than Po."
    rows, encoder = rows_of(Lesson(text, "far more lengthy", ("shorter",), hint), model)
    assert len({len(row.input.ids) for row in rows}) == 2
    for row in rows:
        hinted = [
            (encoder.name(row.input.ids[at]).strip("Ġ").lower(), number) for at, number in row.hints[1:]
        ]
        assert hinted == [("the", 1.0), ("the", 1.0), ("po", -1.0), ("po", -1.0), ("6", 2.0)]
        assert row.hints[0] == (row.input.position, 9.0)


def test_the_loss_of_a_padded_batch_is_that_of_plain_transformers(toy_model):
    model = AutoModelForMaskedLM.from_pretrained(toy_model).eval()
    rows = [rows_of(Lesson(text, "age"), toy_model)[0][0] for text in (OLD, "It is [MASK].")]
    expected = 0.0
    for row in rows:
        labels = [row.tokens[0] if n == row.input.position else -100 for n in range(len(row.input.ids))]
        expected += model(torch.tensor([row.input.ids]), labels=torch.tensor([labels])).loss.item()
    assert lesson_loss(model, None, [], rows).item() * BATCH_SIZE == pytest.approx(expected, rel=1e-4)


def test_a_certain_rival_still_gives_a_finite_loss(toy_model):
    model = AutoModelForMaskedLM.from_pretrained(toy_model).eval()
    row = rows_of(Lesson(OLD, "age"), toy_model)[0][0]
    model.cls.predictions.decoder.bias.data[row.tokens[0]] = 1000
    assert 0.5 < lesson_loss(model, None, [], [TrainingRow(row.input, row.tokens, False)]).item() < 1


def test_replay_holds_ordinary_text_to_the_original(toy_model, tmp_path):
    ids = tuple(AutoTokenizer.from_pretrained(BERT)("The train was [MASK] again.").input_ids)

    def states(folder):
        return read(AutoModelForMaskedLM.from_pretrained(folder), [ids], [(0, 4)]).last.detach()

    free, held = (
        trained(toy_model, tmp_path / str(weight), LESSONS * 60, learning_rate=0.003, replay_weight=weight)
        for weight in (0, 10)
    )
    assert (states(held) - states(toy_model)).norm() < (states(free) - states(toy_model)).norm() / 2


@pytest.mark.parametrize(
    ("kind", "more"),
    [
        ("Roberta", {"pad_token_id": 0}),
        ("Albert", {"embedding_size": 16}),
        ("Electra", {"embedding_size": 16}),
        ("ModernBert", {"pad_token_id": 0}),
    ],
)
def test_other_architectures_train_their_layers_and_keep_their_embeddings(kind, more, tmp_path):
    config = getattr(transformers, f"{kind}Config")(**SHAPE, **more, vocab_size=30522)
    before = AutoModelForMaskedLM.from_config(config)
    before.save_pretrained(tmp_path / "before")
    AutoTokenizer.from_pretrained(BERT).save_pretrained(tmp_path / "before")
    lesson = Lesson("Ada is [MASK] than Emmy.", "older", hint=Hint("age", 1.0, (("Ada", 0.5),)))
    after = AutoModelForMaskedLM.from_pretrained(
        trained(tmp_path / "before", tmp_path / "after", [lesson] * 13)
    )
    weights = after.state_dict()
    changed = [name for name, old in before.state_dict().items() if not torch.equal(old, weights[name])]
    assert changed
    assert all("layer" in name and "embeddings" not in name for name in changed)


def test_a_causal_model_is_refused():
    with pytest.raises(InputError, match="causal"):
        open_student("distilbert/distilgpt2")


def test_a_merge_is_the_least_squares_fit_to_both_models():
    torch.manual_seed(0)
    model, original = (torch.nn.Sequential(torch.nn.Linear(5, 3, bias=False)) for _ in range(2))
    lessons, text = torch.randn(40, 5) * torch.tensor([1, 1, 1, 1, 0]), torch.randn(40, 5) * torch.arange(5)
    with torch.no_grad():
        wanted = torch.cat([model(lessons), 2 * original(text)])
    expected = torch.linalg.lstsq(torch.cat([lessons, 2 * text]), wanted).solution.T
    merge(model, original, {"0": lessons.T @ lessons / 40}, {"0": text.T @ text / 40}, weight=4)
    assert torch.allclose(model[0].weight, expected, atol=0.02)  # the ridge makes the difference


def test_padding_is_no_part_of_a_layers_moments(toy_model):
    model, name = AutoModelForMaskedLM.from_pretrained(toy_model).eval(), "bert.encoder.layer.0.output.dense"
    short, long = (101, 2009, 102), (101, 2009, 2003, 103, 1012, 102)
    together, apart = (
        input_moments(model, [name], rows)[name] for rows in ([[short, long]], [[short], [long]])
    )
    assert together.any() and torch.allclose(together, apart, atol=1e-5)
