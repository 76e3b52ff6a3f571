"""The distance and depth probes of one model, which are trained once, saved and tested."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import polars as pl

from ontoprobe.studies.bench import Bench
from ontoprobe.studies.syntax.activations import VectorFile, embed
from ontoprobe.studies.syntax.geometry import Points
from ontoprobe.studies.syntax.measure import PlacedSentence, compare_trees
from ontoprobe.studies.syntax.read import SyntaxSettings, Treebank
from ontoprobe.studies.syntax.saved import ProbeWeights, SavedProbes

_TRIAL_SENTENCES = 32
_NOTABLE_BYTES = 50e6


class StructuralProbes:
    def __init__(
        self, bench: Bench, treebank: Treebank, settings: SyntaxSettings, layer: int, width: int
    ) -> None:
        self._bench, self._settings, self._model = bench, settings, bench.scorer.identity.name
        self._layer = layer
        self.saved = SavedProbes(
            bench.folder,
            bench.scorer,
            f"structural-layer{layer}",
            layer=layer,
            rank=settings.rank,
            seed=settings.seed,
            train=treebank.train.digest,
            dev=treebank.dev.digest,
        )
        self.is_reused = self.saved.read_probes() is not None
        self._states = {
            role: VectorFile(self.saved.scores, split, layer, width)
            for role, split in (("training", treebank.train), ("dev", treebank.dev), ("test", treebank.test))
        }

    def test(self) -> pl.DataFrame:
        """Gives a row for each test sentence. It trains first, unless these very probes are saved."""
        if not self.is_reused:
            self._train()
        results = self.saved.results(
            self._states["test"].split.digest, lambda: compare_trees(self._place_test())
        )
        if not self._settings.keep_states:
            for states in self._states.values():
                states.path.unlink(missing_ok=True)
        return results

    def place(self, words: Sequence[str]) -> tuple[Points, Points]:
        """Gives the words' points under the distance probe, and their points under the depth probe."""
        return self._project(embed(self._bench.scorer, [words], self._layer)[0])

    def losses(self) -> pl.DataFrame:
        rows = [
            (kind, number, loss)
            for kind, losses in self._probes.details["dev_losses"].items()
            for number, loss in enumerate(losses, 1)
        ]
        return pl.DataFrame(rows, ["probe", "round", "dev_loss"], orient="row")

    @cached_property
    def _probes(self) -> ProbeWeights:
        probes = self.saved.read_probes()
        assert probes, "`test` comes first, and trains them"
        return probes

    def _project(self, vectors: Points) -> tuple[Points, Points]:
        matrices = self._probes.tensors
        return vectors @ matrices["distance"].T, vectors @ matrices["depth"].T

    def _train(self) -> None:
        from ontoprobe.scoring.structural import ProbeKind, train_probe

        self._announce()
        train, dev = self._fill("training"), self._fill("dev")
        kinds: tuple[ProbeKind, ...] = ("distance", "depth")
        fitted = {
            kind: train_probe(
                kind,
                train,
                dev,
                rank=self._settings.rank,
                seed=self._settings.seed,
                device=self._bench.scorer.identity.device,
                advance=self._bench.stage(f"{self._model}: rounds of the {kind} probe, at most"),
            )
            for kind in kinds
        }
        self.saved.write_probes(
            {kind: probe.matrix for kind, probe in fitted.items()},
            dev_losses={kind: probe.losses for kind, probe in fitted.items()},
        )

    def _fill(self, role: str) -> VectorFile:
        self._states[role].fill(self._bench.scorer, self._bench.stage(f"{self._model}: {role} sentences"))
        return self._states[role]

    def _place_test(self) -> Iterator[PlacedSentence]:
        states = self._fill("test")
        return ((tree, *self._project(states.vectors([n]))) for n, tree in enumerate(states.split))

    def _announce(self) -> None:
        scorer, files = self._bench.scorer, self._states.values()
        trial = self._states["dev"].split.sample(_TRIAL_SENTENCES, 0)
        before = scorer.usage.seconds
        embed(scorer, [tree.words for tree in trial], self._layer)
        n_words = sum(states.n_missing_words for states in files)
        seconds = (scorer.usage.seconds - before) * n_words / trial.lengths.sum()
        work = f"The vectors of {n_words:,} words from {self._model}, before the probes are trained"
        self._bench.announce_seconds(work, seconds)
        if (n_bytes := sum(states.n_bytes for states in files)) > _NOTABLE_BYTES:
            fate = "kept" if self._settings.keep_states else "deleted once the probes are tested"
            self._bench.notify(
                f"Word vectors take {n_bytes / 1e9:.2f} GB in {self.saved.scores}, and are {fate}."
            )
