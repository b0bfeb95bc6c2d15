"""The files in folders and zips, as course sites pack them. Nothing is unpacked to the disk."""

import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bai_core.homework.hand_in import Unread
from bai_core.messages import printable

MAX_FILE_MEGABYTES = 5
MAX_MEGABYTES = 200  # of one zip, and of all that is unzipped
MAX_FILES = 10_000
_MAX_DEPTH = 3  # a Word file, in a student's zip, in the course site's
_LITTER = re.compile(
    r"(^|/)(__MACOSX/|\.git/|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.IGNORECASE
)
_DOCUMENT_TEXT = ("word/document.xml", "content.xml")  # Word's and OpenDocument's files are zips
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(OSError, EOFError, OverflowError, RuntimeError, ValueError),
)

File = tuple[str, bytes | Unread]  # its name as shown, and what it holds


def from_disk(paths: Iterable[Path]) -> Iterator[File]:
    for path in paths:
        if not path.exists():
            raise ValueError(f"there is no file or folder {path}")
        if not path.is_dir():
            yield _read(path)
            continue
        closed: list[OSError] = []
        for folder, _, names in os.walk(path, onerror=closed.append):
            inside = (Path(folder, name) for name in sorted(names))
            yield from (_read(file) for file in inside if not _LITTER.search(file.as_posix()))
        yield from ((str(error.filename), _unopened(error)) for error in closed)


def _read(path: Path) -> File:
    if not path.is_file():
        return path.as_posix(), Unread("is not an ordinary file")
    try:
        with path.open("rb") as file:
            return path.as_posix(), file.read(min(path.stat().st_size, MAX_MEGABYTES * 2**20) + 1)
    except OSError as error:
        return path.as_posix(), _unopened(error)


def _unopened(error: OSError) -> Unread:
    return Unread(f"cannot be opened: {error.strerror}")


def unzipped(files: Iterable[File]) -> Iterator[File]:
    """`files`, with each zip replaced by what it holds."""
    unpacker = _Unpacker()
    for name, content in files:
        yield from unpacker.unpack(name, content, 0)


class _Unpacker:
    def __init__(self) -> None:
        self.files = 0
        self.size = 0

    def unpack(self, name: str, content: bytes | Unread, depth: int) -> Iterator[File]:
        name = printable(name.encode(errors="replace").decode())
        if _LITTER.search(name):
            return
        self.files += 1
        if self.files > MAX_FILES:
            raise ValueError(f"there are over {MAX_FILES:,} files. Mark them in parts")
        if isinstance(content, Unread):
            yield name, content
            return
        is_zip = content.startswith((b"PK\x03\x04", b"PK\x05\x06"))
        limit = MAX_MEGABYTES if is_zip else MAX_FILE_MEGABYTES
        if len(content) > limit * 2**20:
            yield name, _too_large(limit)
        elif not is_zip:
            yield name, content
        elif depth == _MAX_DEPTH:
            yield name, Unread("is a zip inside too many others")
        else:
            yield from self._members(name, content, depth)

    def _members(self, name: str, content: bytes, depth: int) -> Iterator[File]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE:
            yield name, Unread("is a damaged zip. Download it again")
            return
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if texts := [member for member in members if member.filename in _DOCUMENT_TEXT]:
            yield from self.unpack(name, self._member(archive, texts[0]), depth + 1)
            return
        if self.files + len(members) > MAX_FILES:
            yield name, Unread(f"was not unzipped, as that would pass {MAX_FILES:,} files in all")
            return
        if not members:
            yield name, Unread("is an empty zip")
        for member in members:
            inner = f"{name}/{_member_name(member)}"
            yield from self.unpack(inner, self._member(archive, member), depth + 1)

    def _member(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | Unread:
        limit = MAX_MEGABYTES if member.filename.lower().endswith(".zip") else MAX_FILE_MEGABYTES
        if member.file_size > limit * 2**20:
            return _too_large(limit)
        if self.size + member.file_size > MAX_MEGABYTES * 2**20:
            return Unread(f"was not unzipped, as that would pass {MAX_MEGABYTES} MB in all")
        # The other methods unpack a whole block at once, whatever size it turns out to be.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return Unread("is zipped in an unusual way. Unzip it first")
        self.size += member.file_size
        try:
            with archive.open(member) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE:
            return Unread("is damaged in the zip, or locked with a password")


def _too_large(megabytes: int) -> Unread:
    return Unread(f"is over the limit of {megabytes} MB")


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    # Many programs write UTF-8 without saying so.
    with suppress(UnicodeError):
        return name.encode("cp437").decode()
    return name
