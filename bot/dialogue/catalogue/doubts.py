"""Whether a service that has all of a request's concepts may still be something else."""

from bot.dialogue.catalogue.entries import Entry
from bot.dialogue.catalogue.medicine import CHECK, VISIT, Concepts, is_literal, is_slight, medicine

_ELSEWHERE = frozenset({"at_home", "remote"})


def says_more(said: Concepts, entry: Entry, specialities: Concepts) -> bool:
    known = medicine()
    wanted, more = known.wanted(said), entry.named - said - known.implied(said)
    if more & _ELSEWHERE or _has_another_number(said, entry):
        return True
    if entry.is_visit and not wanted & known.doings:
        return not (VISIT in said or wanted & specialities) and _only_sees_it(said, entry)
    if wanted <= known.subjects:
        return bool(entry.named & known.doings)
    if _is_only_wider(wanted, more, entry) or _is_a_special_kind(wanted, entry):
        return True
    if more & known.undoing and not wanted & known.actions.keys() - {"fitting"}:
        return entry.undoes
    others = more & known.procedures.keys() - known.methods  # "A crown on an implant".
    if any(wanted.isdisjoint(known.implied([other]) - known.subjects) for other in others):
        return True
    return not any(map(is_literal, wanted)) and _has_another_topic(wanted, more, entry)


def _has_another_number(said: Concepts, entry: Entry) -> bool:
    asked, own = ({c for c in one if c[1:2].isdigit()} for one in (said, entry.named))
    return bool(asked and own) and asked.isdisjoint(own) and "course" not in entry.has


def _only_sees_it(said: Concepts, entry: Entry) -> bool:
    """A doctor who sees a trouble is not yet a service for it. A part is there to be checked."""
    known = medicine()
    unnamed = said & known.subjects - entry.has
    return bool(unnamed & known.troubles.keys() or (unnamed and CHECK not in said))


def _is_only_wider(wanted: Concepts, more: Concepts, entry: Entry) -> bool:
    """It was found by a wider word, and a milk tooth is not just any tooth."""
    known = medicine()
    unmet = (wanted - entry.has - entry.around) & (known.subjects | known.details)
    obscure = any(is_literal(concept) and not is_slight(concept) for concept in more)
    return bool(unmet) and (obscure or "teeth" in known.implied(unmet))


def _is_a_special_kind(wanted: Concepts, entry: Entry) -> bool:
    """A glucose tolerance test, for "blood sugar"; a scan of the veins, for "a leg scan"."""
    known = medicine()
    wider = known.implied(wanted)
    if "vessels" in entry.has - wanted - wider and wanted & {"leg", "arm", "neck"}:
        return True
    heads = (wanted - wider) & {*known.tests, "scan"}
    return bool(heads - entry.named) and wanted.isdisjoint(known.subjects)


def _has_another_topic(wanted: Concepts, more: Concepts, entry: Entry) -> bool:
    """ "A massage" is not yet one of the face, nor "remove from the eye" a cataract."""
    known = medicine()
    topics = more & known.subjects - known.implied(entry.named & known.doings) - entry.around
    if wanted & known.subjects:
        return bool(topics) and wanted.isdisjoint((*known.named_doings, *known.troubles))
    return bool(topics) and not known.implied(wanted) & known.subjects
