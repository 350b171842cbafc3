"""The least and the most that a sheet's numbers can be set to, by hand or from paper. They only keep out nonsense."""

STAT_BOUNDS = (-9, 9)
RATING_BOUNDS = {"armor": (0, 20), "psi": (0, 9), "barter": (-9, 999)}
# The least of each of these is 0.
HIGHEST_ON_GEAR = {"harm": 20, "armor": 20, "count": 999}
MOST_ON_A_TRAPPING = 9999
MOST_HOLD = 99
MOST_IMPROVEMENTS_OWED = 99
# These two can be taken away as well as added.
MOST_BONUS = 9
MOST_HARM = 20
