"""Reading what a course file holds."""

import base64
import json
import re
import zlib


def course_in(page):
    """With each lesson's steps beside its title."""
    data = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    for lesson in data["course"]["lessons"]:
        lesson["steps"] = data["played"][lesson["name"]][0]["steps"]
    return data["course"] | {"store": data["store"]}


def stops_in(course, lesson):
    """Each stop of a lecturer's own scenario, as its label and its picture's data."""
    (step,) = course["lessons"][lesson]["steps"]
    for stop in step["control"]["stops"]:
        packed = course["store"][stop["picture"]["payload"]]
        yield stop["label"], json.loads(zlib.decompress(base64.b64decode(packed)))
