"""Homework: setting it, and marking what students hand in. docs/homework.md is the manual."""
