"""A page that follows a frames file as its author edits it."""

import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from ontoprobe.api.generating import Sampling
from ontoprobe.api.paths import File, as_path
from ontoprobe.api.sentences import Filled, fill_with
from ontoprobe.callbacks import Notify, no_notes
from ontoprobe.errors import InputError, InputErrors, Source
from ontoprobe.extras import require
from ontoprobe.frames import load_frames, review
from ontoprobe.fuzzy import Settings
from ontoprobe.io.tables import cache_folder
from ontoprobe.probes import stable_id
from ontoprobe.report import PathRemover
from ontoprobe.runs import InputRecord, LiveRun, Manifest, ModelRecord, TableBuilder, shown_name
from ontoprobe.scoring import DEFAULT_MODEL, Precision, Scorer, load_scorer

_LOOK_EVERY_SECONDS = 0.05


def serve(
    frames: File,
    *,
    model: str = DEFAULT_MODEL,
    port: int | None = None,
    device: str | None = None,
    precision: Precision = "exact",
    sampling: Sampling | None = None,
    settings: Settings | None = None,
    notify: Notify = no_notes,
    stop: threading.Event | None = None,
) -> None:
    """Serve on 127.0.0.1 until Ctrl-C, or until `stop` is set. The first note has the address."""
    require("serve", "The live page")
    from ontoprobe.report.live import listen, serving

    path = as_path(frames)
    if not path.is_file():
        raise InputError(
            "There is no such file.", "`frames suggest VERB --out F` drafts one.", Source(str(path))
        )
    with listen(port) as listener:
        scorer = load_scorer(model, device=device, precision=precision)
        desk = _Desk(path, scorer, sampling or Sampling(), settings or Settings(), notify)
        with serving(listener, desk.board, desk.fill) as address:
            notify(f"Open {address} and edit {path}. Ctrl-C stops.")
            desk.follow(stop or threading.Event())


class _Desk:
    """Keeps the board up to date with the file."""

    def __init__(
        self, path: Path, scorer: Scorer, sampling: Sampling, settings: Settings, notify: Notify
    ) -> None:
        from ontoprobe.report.live import Board

        self._path, self._scorer, self._notify = path, scorer, notify
        scores = cache_folder("live") / stable_id(path.resolve())
        self._run = LiveRun(scorer, scores, settings, n_sampled=sampling.words, seed=sampling.seed)
        self._in_use = threading.Lock()  # the model and the ontology serve one thread at a time
        self._manifest = Manifest(
            finished=True,
            models=(ModelRecord.of(scorer),),
            seed=sampling.seed,
            settings={"words": sampling.words, "seed": sampling.seed, **asdict(settings)},
            inputs={},
            n_probes=0,
        )
        labels = {scorer.identity.name: shown_name(scorer.identity)}
        self._remover = PathRemover(
            [str(path)], {name: label for name, label in labels.items() if name != label}
        )
        self.board = Board(TableBuilder().results(scores, replace(self._manifest, models=())))

    def fill(self, text: str, candidates: Sequence[str]) -> Filled:
        with self._in_use:
            return next(fill_with(self._scorer, self._run.frames.ontology, text, None, candidates, None))

    def follow(self, stop: threading.Event) -> None:
        """Asks for the file's status, which works on any disk and however an editor saves."""
        shown: object = object()
        while not stop.wait(_LOOK_EVERY_SECONDS):
            if (saved := _status_of(self._path)) != shown:
                shown = saved
                self._refresh()

    def _refresh(self) -> None:
        started = time.monotonic()
        self.board.say(f"Working on {self._path.name}")
        try:
            with self._in_use:
                frames = load_frames(self._path)
                manifest = replace(self._manifest, inputs={"frames": InputRecord.of(self._path)})
                results = self._run.update(frames, manifest, self._show_progress)
                problems = list(review(frames))
            self.board.show(results)
            changed = f"{self._run.n_changed} of {len(results.slots)} slots changed"
            status = f"Up to date: {changed}, in {time.monotonic() - started:.1f} s."
        except FileNotFoundError:
            return  # an editor is swapping the file, and its new status brings another turn
        except InputError as error:
            problems = error.problems if isinstance(error, InputErrors) else [error]
            status = "Not updated: the graphs are those of the last sound file."
        self.board.say(status, [self._remover.text(str(problem)) for problem in problems])
        self._notify("\n".join([status, *map(str, problems)]))

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        self.board.say(f"{stage}: {done:,} of {total:,}")


def _status_of(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
