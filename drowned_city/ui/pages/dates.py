"""Dates as a player would say them, in their own time zone."""

from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale

_tr = QCoreApplication.translate


def day_words(time: datetime) -> str:
    day = time.astimezone().date()
    return QLocale().toString(QDate(day.year, day.month, day.day), _tr("Dates", "d MMMM yyyy"))


def ago_words(time: datetime, today: date) -> str:
    days = (today - time.astimezone().date()).days
    if days <= 1:
        return _tr("Dates", "yesterday") if days == 1 else _tr("Dates", "today")
    if days < 7:
        count, one, many = days, "", _tr("Dates", "{count} days ago")
    elif days < 60:
        count, one, many = round(days / 7), _tr("Dates", "a week ago"), _tr("Dates", "{count} weeks ago")
    elif days < 350:
        count, one, many = round(days / 30.4), "", _tr("Dates", "{count} months ago")
    else:
        count, one, many = round(days / 365), _tr("Dates", "a year ago"), _tr("Dates", "{count} years ago")
    spelt = dict(enumerate(_tr("Dates", "two three four five six seven eight nine ten eleven twelve").split(), 2))
    return one if count == 1 else many.format(count=spelt.get(count, count))
