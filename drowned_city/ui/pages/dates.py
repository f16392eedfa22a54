"""Dates as a player would say them, in their own time zone."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale

from drowned_city.text import language, tr


def day_words(time: datetime) -> str:
    day = time.astimezone().date()
    # Translators: a pattern for dates. d is the day, MMMM the month and yyyy the year; put words in 'quotes'.
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), tr("d MMMM yyyy"))


def ago_words(time: datetime, today: date) -> str:
    days = (today - time.astimezone().date()).days
    if days <= 1:
        return tr("yesterday") if days == 1 else tr("today")
    if days < 7:
        count, one, many = days, "", tr("{count} days ago")
    elif days < 60:
        count, one, many = round(days / 7), tr("a week ago"), tr("{count} weeks ago")
    elif days < 350:
        count, one, many = round(days / 30.4), "", tr("{count} months ago")
    else:
        count, one, many = round(days / 365), tr("a year ago"), tr("{count} years ago")
    # Translators: the numbers from 2, as they stand in “{count} weeks ago”.
    spelt = dict(enumerate(tr("two three four five six seven eight nine ten eleven twelve").split(), 2))
    return one if count == 1 else many.format(count=spelt.get(count, count))
