"""The bigger things that a character has, such as a gang, a vehicle or a holding.

Lower a kit's stock only through `supplies.set_stock`, which takes from its named supplies too.
"""
