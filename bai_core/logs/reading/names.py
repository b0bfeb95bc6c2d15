"""What a column's name says about it."""

import re

# Earlier words are stronger signs.
_SIGNS = {
    "arm": "arm variant variation treatment treat trt treated condition version intervention drug "
    "variety genotype gen cultivar bucket action group",
    "context": "context subgroup segment stratum strata strat site location loc region country "
    "device platform centre center cohort age sex gender group",
    "outcome": "outcome reward mean average avg response responded converted conversion "
    "success result yield takeup clicked click revenue score event cens died y rate value",
    "count": "count n freq frequency size total visitor user patient trial observation obs "
    "session impression visit participant subject people respondent sent recipient exposure "
    "anzahl besucher effectif nombre",
    "sd": "sd std stdev stddev deviation",
    "se": "se sem stderr",
    "successes": "successes conversions clicks events deaths responders responses orders signups "
    "purchases wins cases sales opens converted responded clicked cured died k",
    "rate": "rate ctr cvr proportion prop share probability prob fraction",
    "amount": "mean average avg median score rating value revenue yield amount time",
    "percent": "percent percentage pct prozent",
    "squares": "square squared sq sumsq ssq sumsquare",
    "bad": "died death mortality cens relapse cost error failure churn latency wait waiting "
    "pain bounce",
    "reversal": "relief reduction reduced saving saved free no not without avoided improvement "
    "decrease drop",
    "harmful loss": "log val validation train training test packet blood hearing data",
}
_LEAVING = re.compile(r"(?i)drop(ped)?[\W_]?outs?|gave[\W_]up|attrition")
_FILLERS = {"of", "number", "no", "num", "nr", "sample", "unique", "group", "cell"}
_SPREAD_FILLERS = {"standard", "std", "dev", "err", "error", "of", "the", "mean", "st"}
_ID_NAME = re.compile(
    r"(?i:(^|[^a-z])(p?id|uuid|key|row|index|p?idnum|rownames))($|[^a-z])|[a-z](Id|ID)$"
)
_PERSON = re.compile(
    "(user|patient|subject|subj|participant|customer|visitor|client|person|respondent|student"
    "|member|household|account)(id|key|no|nr|num|number)?|p?id(num)?|uu?id|usubjid"
)
_ARM_NAME = re.compile(
    r"(^|[^a-z])(control|placebo|treatment|treated|[abc]|(arm|variant|group|drug) ?[0-9])($|[^a-z])"
)


def words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def sign(role: str, name: str) -> int:
    """How strongly `name` suggests `role`: 0 for not at all."""
    found = words(name)
    stems = {*found, *(word.removesuffix("s") for word in found)}
    signs = _SIGNS[role].split()
    return max(
        (200 - 4 * i - min(len(found), 3) for i, s in enumerate(signs) if s in stems), default=0
    )


def is_count(name: str) -> bool:
    """Whether the whole name speaks of a count.

    >>> is_count("Number of visitors"), is_count("screen size")
    (True, False)
    """
    telling = [word for word in words(name) if word not in _FILLERS]
    if len(words(name)) == 1 and names_a_person(name):  # "user" is who, and "users" how many
        return False
    if words(name)[:1] in (["n"], ["num"], ["number"]) and not sign("successes", name):
        return True
    return bool(telling) and all(sign("count", word) for word in telling)


def spread_kind(name: str) -> str | None:
    """
    >>> spread_kind("Std. Error"), spread_kind("std_dev"), spread_kind("error")
    ('se', 'sd', None)
    """
    found = set(words(name.replace(".", "") if len(name) <= 4 else name))  # S.D.
    if sign("se", " ".join(found)) or (found & {"std", "standard"} and found & {"err", "error"}):
        return "se"
    return "sd" if sign("sd", " ".join(found)) else None


def spread_subject(name: str) -> set[str]:
    """The words that say what the spread is of: "age" in "age_sd"."""
    return {w for w in words(name) if w not in _SPREAD_FILLERS and not spread_kind(w)}


def names_squares(name: str) -> bool:
    """Of the values themselves, and not of their deviations."""
    return sign("squares", name) > 0 and "dev" not in name.lower()


def in_percent(name: str) -> bool:
    return "%" in name or sign("percent", name) > 0


def looks_like_id(name: str) -> bool:
    return bool(_ID_NAME.search(name))


def names_a_person(name: str) -> bool:
    """
    >>> [names_a_person(name) for name in ("userId", "Subject", "id", "site_id", "user_type")]
    [True, True, True, False, False]
    """
    return bool(_PERSON.fullmatch("".join(words(name))))


def names_an_arm(name: str) -> bool:
    """As the columns of a wide table do: "control", "B", "rate_A"."""
    return bool(_ARM_NAME.search(name.lower()))


def guess_lower_is_better(outcome: str) -> bool:
    """
    >>> [guess_lower_is_better(name) for name in ("pain", "pain relief", "weight loss", "log loss")]
    [True, False, False, True]
    """
    outcome = _LEAVING.sub("churn", outcome)  # "drop" alone would reverse the sense
    found = words(outcome)
    loss = "loss" in found and (len(found) == 1 or sign("harmful loss", outcome) > 0)
    return (loss or sign("bad", outcome) > 0) and not sign("reversal", outcome)
