"""VerbNet's XML, from one file, a folder or a .tar.gz. An archive is read in memory and never unpacked."""

import gzip
import tarfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from ontoprobe.errors import InputError, Source
from ontoprobe.frames.exchange.sources import Content, check_size, read_content
from ontoprobe.frames.exchange.summary import Losses
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.documents import checked_root

MAX_FILES = 10_000

_NO_CLASS = "a file that is no VerbNet class, or a link"


@dataclass(frozen=True)
class ClassFile:
    source: Source
    root: Element


def class_files(folder_or_content: Content | Path, losses: Losses) -> list[ClassFile]:
    """The VerbNet classes in a folder, an archive or one XML file, in the order of their files' names."""
    if isinstance(folder_or_content, Path):
        file, contents = str(folder_or_content), _in_folder(folder_or_content, losses)
    else:
        file, contents = (
            folder_or_content.file,
            _in_archive(folder_or_content, losses)
            if folder_or_content.is_gzip
            else iter([folder_or_content]),
        )
    classes = []
    for content in sorted(contents, key=lambda content: content.file):
        if checked_root(content.data, content.file) == "VNCLASS":
            classes.append(ClassFile(Source(content.file), fromstring(content.data)))
        else:
            losses.left_out.add(_NO_CLASS, content.file)
    if not classes:
        remedy = "A folder or an archive must hold VerbNet's .xml files; name any other file itself."
        raise InputError("It holds no VerbNet class.", remedy, Source(file))
    return classes


def _is_xml(name: str) -> bool:
    return name.lower().endswith(".xml") and not Path(name).name.startswith(".")


def _check_total(n_files: int, n_bytes: int, file: str) -> None:
    check_size(n_bytes, file)
    if n_files > MAX_FILES:
        raise InputError(f"It holds over {MAX_FILES:,} files.", "Name VerbNet's own folder.", Source(file))


def _in_folder(folder: Path, losses: Losses) -> Iterator[Content]:
    n_bytes = 0
    for n, path in enumerate(folder.rglob("*"), 1):
        if _is_xml(path.name) and path.is_file() and not path.is_symlink():
            content = read_content(path)
            n_bytes += len(content.data)
            yield content
        elif path.is_symlink() or not path.is_dir():
            losses.left_out.add(_NO_CLASS, str(path))
        _check_total(n, n_bytes, str(folder))


def _in_archive(packed: Content, losses: Losses) -> Iterator[Content]:
    try:
        data = gzip.GzipFile(fileobj=BytesIO(packed.data)).read(MAX_BYTES + 1)
        check_size(len(data), packed.file)
        n_bytes = 0
        with tarfile.open(fileobj=BytesIO(data), mode="r:") as archive:
            for n, member in enumerate(archive, 1):
                n_bytes += member.size  # a sparse member is larger than its archive
                _check_total(n, n_bytes, packed.file)
                name = f"{packed.file}/{member.name}"
                if _is_xml(member.name) and member.isfile() and (stream := archive.extractfile(member)):
                    yield Content(name, stream.read())
                elif not member.isdir():
                    losses.left_out.add(_NO_CLASS, name)
    except (OSError, EOFError, zlib.error, tarfile.TarError) as error:
        remedy = "Download it again, or unpack it and name what it holds."
        raise InputError(
            f"This is no whole .tar.gz archive: {error}.", remedy, Source(packed.file)
        ) from error
