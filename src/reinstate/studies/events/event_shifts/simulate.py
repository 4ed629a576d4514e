"""Study and recall each trial's lists."""

from reinstate.studies.events.lists import ListRecall, trials

Parameters = ListRecall
units = trials
