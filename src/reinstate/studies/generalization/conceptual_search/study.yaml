title: Spatial against conceptual search
part: generalization
topic: generalization
order: 650
evidence: human data
data: [wu2020]
covers:
  - {item: "Conceptual search: behavioural results", output: behaviour}
  - {item: "Conceptual search: learning curves", output: behaviour}
  - {item: "Conceptual search: model results", output: models}
  - {item: "Conceptual search: bonus round", output: models}
  - {item: "Conceptual search: parameter estimates", output: models}
outputs: [authors.zarr, participant.zarr, authors.authors-code.zarr.zip,
  participant.authors-code.zarr.zip, fits.zarr, behaviour_people.csv, behaviour_order.csv,
  behaviour_learning.csv, models_comparison.csv, models_agreement.csv, models_scores.csv,
  models_ratings.csv, models_confidence.csv, models_parameters.csv, behaviour_distance.csv,
  behaviour.pdf, models.pdf]
parameters:
  models: [gp-ucb, bmt-ucb]
  authors_code: false
  starts: 5
  people: 129
  rounds: 9
  replayed: [gp-ucb, bmt-ucb]
  replays: 4
  fold_summary: mean
  regressions: true  # of distance moved, which no reading or alternative changes
analysis_only: [fold_summary, regressions]
readings:
  as written:
    choices:
      fold_summary: &folds
        label: how a person's parameters are summarised over folds
        values: [median]
        bears_on: [conceptual.length_scale, conceptual.exploration, conceptual.temperature]
    sweep: {regressions: false}
  authors' code:
    parameters: {authors_code: true, regressions: false}
    choices: {fold_summary: *folds}
presets:
  quick:
    parameters: {people: 1, rounds: 2, starts: 1, replays: 1}
  extended:
    parameters:
      replays: 50
      models: [gp-ucb, bmt-ucb, gp-exploit, gp-explore, gp-ucbgreedy, bmt-exploit, rw-softmax,
        sr-softmax, knn-softmax, dnn-softmax, wsls]
    resources: {jobs: 8, runtime: 60}
resources: {mem_mb: 800, runtime: 15}
batch: 10
remarks:
  - where: Wu et al. (2020), bonus round
    kind: erratum
    text: >-
      The authors' notebook reads the rated tiles' true rewards at x + 8y from a file that
      numbers tiles 8x + y. We place tiles by their coordinates.
  - where: Lecture, conceptual search
    kind: missing detail
    text: >-
      No measure is given for how simulated learning curves "resemble" people's. We use each
      person's correlation with their own model's curve, and the distance between the two.
  - where: Wu et al. (2020), statistics
    kind: missing detail
    text: Each Z is the normal quantile of a signed-rank test's two-sided p; ours are too.
