"""The MC's map of where the threats are, and where they are heading.

A threat stores only its part of the map, such as "closer-north", in fields that revealing never makes public.
"""
