title: People's choices among items that they also recall
part: dissertation
topic: experiments
order: 440
evidence: other human data
data: [nicholas2025]
covers:
  - {item: Recall and offers, output: offers, part: new}
outputs: [people.zarr, judges.zarr, fits.zarr, offers.csv, offers.pdf]
parameters:
  samples: [1A, 1B, "2", 3A, 3B, "4"]
  judges: 10  # simulated samples of each account, given the people's own offers and recalls
  folds: 5  # of people
  score: log likelihood
analysis_only: [folds, score]
readings:
  as written:
    choices:
      score:
        values: [accuracy]  # §4.2.2 gives both
        label: How a held-out choice is scored
        bears_on: ["gridworld-*", "offers-own-recall-*", "offers-recalled-items-*", "offers-late-*"]
    sweep: {judges: 0}
presets:
  quick: {parameters: {samples: [3B], judges: 2, folds: 2}}
  extended: {parameters: {judges: 200}, resources: {runtime: 15}}
resources: {mem_mb: 600, runtime: 5}
remarks:
  - {where: §4.2, kind: deviation, text: "The people whose offers we analyse took or left one set of items. The order of study is not in their files, so the rule with recall rates by position cannot be fitted."}
