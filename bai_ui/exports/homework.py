"""A homework as the page that students get."""

from bai_core.homework.setting import Homework
from bai_ui.exports.run_page import html_page
from bai_ui.look import theme

TONES = {
    "source": theme.SOURCE,
    "target": theme.TARGET,
    "candidate": theme.CONTEXTS,
    "gone": theme.ELIMINATED,
} | {f"arm {index}": colour for index, colour in enumerate(theme.ARMS)}

NOT_PREVENTED = (
    "Nothing stops students from working together, passing on a method, or using a calculator, "
    "a program or an AI. Students who get the same variant can swap answers.",
    "An ID is not checked, so anyone can hand in under any ID. Hand-ins carry no time: let your "
    "course site say who sent what, and when.",
    "The page holds every variant's questions, but no answers. A worked solution gives one "
    "variant away, and the key gives all of them.",
)


def homework_html(homework: Homework) -> str:
    variants = [[question.public() for question in variant] for variant in homework.variants]
    data = {"title": homework.title, "code": homework.code, "tones": TONES, "variants": variants}
    return html_page(homework.title, "homework", data)
