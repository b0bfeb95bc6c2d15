"""The model, the algorithms and the four theorems, in a student's words."""

import streamlit as st

from bai_ui.elements.text import say

_MODEL = (
    "You choose among a few options, the arms. Each time you pull one, a random context turns up, "
    "such as a patient, and you see a noisy reward that depends on both.",
    "Your contexts come from the source P_S. You must name the arm with the best mean under "
    "another population, the target P_T, which you never sample.",
    "You know a few moments of the target, such as its mean age, and a family of weights indexed "
    "by α. One of them, α*, turns the source into the target.",
)
_ALGORITHMS = (
    "TACTIC works in rounds, each with twice the samples of the "
    "last. It pulls every live arm, then "
    "draws bare contexts. It drops an arm that trails at every surviving α, and an α that misses "
    "the moments. It stops when one arm is left.",
    "TACTIC+ tests only a net of α, finer each round, so that a "
    "computer can run it on a continuum.",
    "Two-stage spends half of a fixed budget on α and half on the arms, and then guesses.",
)
_PSEUDOCODE = r"""
\begin{array}{rl}
1 & A_1 = \text{all arms},\; R_1 = \text{all } \alpha,\; t = 1 \\
2 & \textbf{while } |A_t| > 1, \text{ with } \varepsilon_t = 2^{-t/2} \\
3 & \quad \text{pull each arm of } A_t \;\; n_t \text{ times} \\
4 & \quad \text{draw } |A_t|\, n_t \text{ contexts} \\
5 & \quad \text{drop each arm with } \hat\Delta_a \ge \varepsilon_t \\
6 & \quad \text{drop each } \alpha \text{ with }
    \hat\nabla_\alpha \ge \varepsilon_t / \sqrt{|A_t|} \\
7 & \quad t = t + 1 \\
8 & \textbf{end} \\
9 & \textbf{return } \text{the arm that is left}
\end{array}
"""
_THEOREMS = (
    (
        "Theorem 1: it is rarely wrong",
        "TACTIC and TACTIC+ name the best arm with probability at least 1 − δ. We find that this "
        "needs larger samples than are printed, and for TACTIC+ a more careful cut. Our guaranteed "
        "forms have both, with proofs.",
        r"\mathbb P(\hat a = a^*) \ge 1-\delta",
    ),
    (
        "Theorem 2: it does not take too long",
        "TACTIC's expected τ is about H_ν, times logarithms and a constant that is left open.",
        r"\mathbb E[\tau] \le c\sum_a \Delta_a^{-2}\log\frac{c_a\log c_a}{\delta}\,\log c_\nu,"
        r"\quad c_\nu = K \vee H_\nu^{d/2\beta},"
        r"\quad c_a = c'\,(\Delta_a^{-2}\vee H_\nu/K)\log c_\nu",
    ),
    (
        "Theorem 3: the net costs nothing",
        "TACTIC+ obeys the same bound, up to constants.",
        r"\mathbb E[\tau_{\text{TACTIC+}}] \le \text{the bound of Theorem 2}",
    ),
    (
        "Theorem 4: nobody can do much better",
        "Any algorithm that is rarely wrong needs about H_ν samples on some problem. It is not a "
        "floor for every problem, so we never draw it as one.",
        r"\mathbb E_{\tilde\nu}[\tau] \ge c\,H_{\tilde\nu}\quad\text{for some problem }\tilde\nu",
    ),
)


def summary() -> None:
    model, algorithms, theorems = st.columns(3, gap="large")
    with model:
        for heading, paragraphs in (("The model", _MODEL), ("The algorithms", _ALGORITHMS)):
            say(heading, "heading")
            for paragraph in paragraphs:
                say(paragraph)
    with algorithms:
        say("Algorithm 1: TACTIC", "heading")
        st.latex(_PSEUDOCODE)
        say("As printed, the number of pulls is", "plain")
        st.latex(r"n_t = 2^t\log(t\,\varepsilon_t^{-d/\beta}/\delta)")
    with theorems:
        for heading, meaning, _ in _THEOREMS:
            say(heading, "heading")
            say(meaning)
    with st.expander("The theorems as formulas"):
        for number, (_, _, formula) in enumerate(_THEOREMS, 1):
            st.latex(rf"\text{{{number}.}}\quad {formula}")
