"""Fields that save as they are edited, without writing over what someone else has saved.

Each save sends the value that it started from, and gets a 409 with the current one if that is out of date. The page
then merges the two, in `static/js/saving/`. One seat's run of edits to one text folds into one event.
"""
