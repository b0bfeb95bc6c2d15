"""Response rates in the IPASS lung cancer trial, as an illustration and not medical advice.

Rates: Mok and others, NEJM 2009, as tabulated in Ontario Health Technology Assessment Series
2010;10(24), Table 2. Prevalence: Zhang and others, Oncotarget 2016;7:78985.
"""

import numpy as np

from bai_core.arrays import Floats
from bai_core.model.curves import Curve
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units

DRUGS = ("Gefitinib", "Chemotherapy")
GROUPS = ("EGFR mutation", "No mutation")
RESPONSE = np.array([[0.712, 0.011], [0.473, 0.235]])
TRIAL_SHARE = 261 / 437
EUROPE_SHARE = 0.141
CHINA_SHARE = 0.384


def response(share: float) -> Floats:
    """Each drug's response rate where `share` of patients carry the mutation."""
    return RESPONSE @ [share, 1 - share]


def break_even() -> float:
    with_mutation, without = RESPONSE[0] - RESPONSE[1]
    return float(without / (without - with_mutation))


def scenario(target_share: float = EUROPE_SHARE) -> Scenario:
    return Scenario(
        source=Curve("table", (261, 437 - 261)),
        target=Curve("table", (target_share, round(1 - target_share, 6))),
        arms=tuple(Curve("table", tuple(rates)) for rates in RESPONSE.tolist()),
        moments=("shares",),
        arm_names=DRUGS,
        groups=GROUPS,
        noise="bernoulli",
        seed=11,  # its first few samples lean as the trial did; those of seed 0 happen to tie
        units=Units("responded", 0, 100, "%"),
        story=Story(
            "The mutation was common in the trial and is rare in Europe. Which drug for Europe?",
            "Simulated from the IPASS trial's rates. Not medical advice",
            source="the trial",
            target="Europe",
            context="tumour type",
        ),
    )
