"""Bring the catalogues up to date, and compile them. See docs/dev/translating.md."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "presi_desktop"
FOLDER = PACKAGE / "assets" / "translations"
NOTE = "Translators:"


class Catalogue(Catalog):
    """Has no dates or tool versions in its header, so the same words give the same bytes."""

    def __init__(self, code: str, plural_forms: str) -> None:
        name = Locale.parse(code).english_name
        super().__init__(code, header_comment=f"# Presi in {name}.", fuzzy=False)
        self[""] = Message("", f"Plural-Forms: {plural_forms}")

    def __iter__(self) -> Iterator[Message]:
        header = (
            f"Language: {self.locale}\n"
            f"Plural-Forms: {self.plural_forms}\n"
            "MIME-Version: 1.0\n"
            "Content-Type: text/plain; charset=utf-8\n"
        )
        return (message if message.id else Message("", header) for message in super().__iter__())


def extract(package: Path = PACKAGE) -> Catalog:
    """Every string marked for translation, in the order of the source."""
    template = Catalog()
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(package).as_posix()
        for _line, words, notes, context in extract_from_file(
            "python", path, comment_tags=[NOTE], strip_comment_tags=True
        ):
            template.add(words, locations=[(place, 0)], auto_comments=notes, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def updated(code: str, old: Catalog, template: Catalog) -> Catalog:
    """The template's strings with the old translations. Those it lacks stay, as obsolete."""
    new = Catalogue(code, old.plural_forms)
    unused = {(m.context, forms(m.id)[0]): m for m in (*old.obsolete.values(), *old) if m.id}
    for source in template:
        if source.id:
            message = source.clone()
            # Babel takes a percent sign for a placeholder. Ours are all in braces.
            message.flags.clear()
            if known := unused.pop((source.context, forms(source.id)[0]), None):
                message.string, message.user_comments = known.string, known.user_comments
                if known.fuzzy or forms(known.id) != forms(source.id):
                    message.flags.add("fuzzy")
            if message.pluralizable and not isinstance(message.string, tuple | list):
                message.string = (message.string or "",) * new.num_plurals
            elif not message.pluralizable:
                message.string = forms(message.string)[0]
            new[message.id] = message
    for (context, words), message in unused.items():
        if any(forms(message.string)):
            new.obsolete[(words, context) if context else words] = message
    return new


def forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, tuple | list) else (words or "",)


def placeholders(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def fault(message: Message) -> str | None:
    """Why the game can't use this entry, if it can't."""
    translations = forms(message.string)
    if not all(translations):
        return "untranslated"
    if message.fuzzy:
        return "fuzzy"
    english = [placeholders(text) for text in forms(message.id)]
    try:
        # A singular may spell its number out, where the English one does.
        fits = all(
            english[0] <= placeholders(text) <= set().union(*english) for text in translations
        )
    except ValueError:
        fits = False
    return None if fits else "placeholders differ"


def faults(catalogue: Catalog) -> list[str]:
    found = [f"{why}: {m.id!r}" for m in catalogue if m.id and (why := fault(m))]
    return found + [f"obsolete: {message.id!r}" for message in catalogue.obsolete.values()]


def as_po(catalogue: Catalog) -> bytes:
    stream = io.BytesIO()
    write_po(stream, catalogue, width=100, include_lineno=False)
    return stream.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    """Faulty entries are left out, so that the game shows their English and does not crash."""
    sound = Catalogue(str(catalogue.locale), catalogue.plural_forms)
    for message in catalogue:
        if message.id and not fault(message):
            sound[message.id] = message
    stream = io.BytesIO()
    write_mo(stream, sound)
    return stream.getvalue()


def language_code(text: str) -> str:
    try:
        code = str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a code such as fr or pt_BR") from None
    if code == "en":
        raise argparse.ArgumentTypeError("English is the source, and needs no catalogue")
    return code


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="run.py translate", description=__doc__)
    parser.add_argument("code", nargs="*", type=language_code, help="a language to start")
    codes = {*parser.parse_args(arguments).code, *(path.stem for path in FOLDER.glob("*.po"))}
    template, unfinished = extract(), False
    for code in sorted(codes):
        path = FOLDER / f"{code}.po"
        try:
            catalogue = updated(code, read(path) if path.exists() else Catalog(code), template)
        except (PoFileError, ValueError, UnknownLocaleError) as error:
            print(f"{path} was left as it is: {error}", file=sys.stderr)
            return 2
        path.write_bytes(as_po(catalogue))
        path.with_suffix(".mo").write_bytes(as_mo(catalogue))
        found = faults(catalogue)
        unfinished |= bool(found)
        print(f"{path.name}: {len(catalogue)} strings, {len(found)} to see to")
        for line in found[:20]:
            print(f"  {line}")
    return int(unfinished)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
