"""The NPCs as a cast: who is in the scene, who is dead or gone, and the order that they are listed in.

Every list takes its order and its namesakes' numbers from only those that its audience knows of. The MC's order and the
table's are separate fields. Filtering and sorting happen in the browser, in `static/js/cast/`.
"""
