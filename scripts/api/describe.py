"""Makes the description from the headers, and from nothing else."""

from pathlib import Path

from . import declarations, fields, getters, lengths, lifetimes
from .description import ROOT, Description, DescriptionError


def describe(umbrella: Path = ROOT / "include/copra/copra.h") -> Description:
    description, group_comments = declarations.read(umbrella)
    getters.pair(description)
    faults = lengths.complete(description)
    fields.complete(description)
    faults += lifetimes.complete(description, group_comments)
    if faults:
        raise DescriptionError("\n".join([*faults, "docs/api-description.md lists the wordings for a header."]))
    return description
