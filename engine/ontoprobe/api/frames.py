"""Questions to a frames file. None needs a model."""

from collections.abc import Mapping, Sequence

import polars as pl

from ontoprobe.api.paths import File, choose_frames, listed
from ontoprobe.authoring.generating import Sampling
from ontoprobe.authoring.inspecting import FramesSummary, checked_summary, declared_table, facet_table
from ontoprobe.authoring.looking_up import lookup_table
from ontoprobe.english import fetch_definitions
from ontoprobe.frames import Frames, inspect_frames, load_library
from ontoprobe.io.documents import canonical_name


def check_frames(frames: File | None = None, *, library: bool = False) -> FramesSummary:
    """Counts what a frames file declares, or raises one InputError whose `problems` lists every fault."""
    return checked_summary(choose_frames(frames, library, inspect_frames))


def show_frames(
    events: str | Sequence[str] = (), *, frames: File | None = None, library: bool = False
) -> pl.DataFrame:
    """Returns a row per slot and facet, with `fillers`, `inherited_from` and the slot's `sentences`.

    `senses` says which sense was taken for each filler that is not declared. A concept's properties have the
    `family` "property", the concept as `event`, and under `left_out` why a run would not probe them.
    """
    names = list(listed(events))
    return facet_table(_frames_with(names, frames, library), names)


def declared_mu(
    event: str,
    role: str,
    concepts: str | Sequence[str],
    *,
    frames: File | None = None,
    library: bool = False,
    given: Mapping[str, str] | None = None,
) -> pl.DataFrame:
    """Returns each `concept` with its `facet`, its `declared` μ and the `filler` that decided them.

    `given` is like `{"INSTRUMENT": "NONE"}` or `{"AGENT": "HUMAN", "AGENT.GENDER": "FEMALE"}`.
    """
    return declared_table(_frames_with([event], frames, library), event, role, listed(concepts), given or {})


def lookup(
    words: str | Sequence[str],
    *,
    frames: File | None = None,
    library: bool = False,
    definitions: bool = False,
    sampling: Sampling | None = None,
) -> pl.DataFrame:
    """Returns a row for each noun `sense` of each `word`, after the `concept` of that name if there is one.

    Senses come in the order of their `uses`, each with its `synonyms`, `parents`, `kinds` and `definition`,
    and the `words` that would stand for it in a run. `definitions` downloads WordNet's definitions, once.
    """
    loaded, sampling = choose_frames(frames, library), sampling or Sampling()
    if definitions:
        fetch_definitions()
    return lookup_table(loaded, list(listed(words)), n_sampled=sampling.words, seed=sampling.seed)


def _frames_with(events: Sequence[str], file: File | None, library: bool) -> Frames:
    """Loads the frames. With no file, an event that the core lacks is looked for in the library."""
    loaded = choose_frames(file, library)
    in_core = all(canonical_name(name) in loaded.all_events for name in events)
    return loaded if file or in_core else load_library()
