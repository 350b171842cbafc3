from django import template

from moves.rules import harm, words

register = template.Library()
register.filter("signed", words.signed)
register.filter("number", words.number)
register.filter("stat_name", words.stat_name)
register.filter("hour", harm.hour)
