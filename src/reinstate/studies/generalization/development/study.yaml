title: Searching like a child
part: generalization
topic: generalization
order: 630
evidence: human data
data: [schulz2019]
covers:
  - {item: "Development: behavioural results", output: behaviour}
  - {item: "Development: model results", output: models}
outputs: [participant.zarr, authors.zarr, participant.authors-code.zarr.zip,
  authors.authors-code.zarr.zip, fits.zarr, behaviour_performance.csv, behaviour_unique.csv,
  behaviour_entropy.csv, behaviour_moves.csv, models_by_age.csv, models_comparison.csv,
  models_agreement.csv, models_scores.csv, models_parameters.csv, behaviour_learning.csv,
  behaviour_distance.csv, behaviour.pdf, models.pdf]
parameters:
  models: [gp-ucb, bmt-ucb, gp-exploit, gp-explore, gp-ucbgreedy, wsls]
  authors_code: false
  starts: 5
  people: 160
  rounds: 8
  fold_summary: mean
  diagonal_is_near: false
  regressions: true  # of behaviour, which no reading or alternative changes
analysis_only: [fold_summary, diagonal_is_near, regressions]
readings:
  as written:
    choices:
      fold_summary: &folds
        label: how a person's parameters are summarised over folds
        values: [median]
        bears_on: ["lifespan.*", "development.adult_*"]
      diagonal_is_near:
        label: whether a diagonal tile is a neighbour
        values: [true]
        bears_on: [development.near_*]
    sweep: {regressions: false}
  authors' code:
    # The two models that the authors stored.
    parameters: {authors_code: true, regressions: false, models: [gp-ucb, bmt-ucb]}
    choices: {fold_summary: *folds}
presets:
  quick:
    parameters: {people: 1, rounds: 2, starts: 1, models: [gp-ucb, bmt-ucb, gp-exploit]}
  extended:
    parameters:
      models: [gp-ucb, bmt-ucb, gp-exploit, gp-explore, gp-ucbgreedy, wsls, gp-egreedy,
        gp-ucb-sticky, gp-ucb-local, bmt-exploit, bmt-explore, bmt-ucbgreedy, bmt-ucb-sticky,
        bmt-ucb-local, rw-softmax, rw-ucb, rw-softmax-local, sr-softmax, knn-softmax,
        dnn-softmax, sticky]
    resources: {jobs: 8, runtime: 60}
resources: {mem_mb: 800, runtime: 18}
batch: 10
remarks:
  - where: Schulz et al. (2019), code
    kind: missing detail
    text: >-
      The published fits need a floor on choice probabilities, clipped values, and noise in the
      Gaussian process's variance except after the first observation. Values are clipped at 100,
      although the code names 50.
  - where: Schulz et al. (2019), fitting
    kind: deviation
    text: >-
      We search locally from the best points of a grid, in place of differential evolution. We chose
      the number of starts with the authors' fits in view, so our agreement is not a blind test.
  - where: Schulz et al. (2019), kernel
    kind: erratum
    text: The manuscript prints exp(−d²/λ); the fits use exp(−d²/2λ²), as the lecture does.
  - where: Lecture, Bayesian mean tracker
    kind: missing detail
    text: The "error variance" in the stored fits is a standard deviation.
  - where: Lecture, development
    kind: missing detail
    text: >-
      "The first few trials" are taken as the first five choices, and "decaying" as a negative
      slope over the last thirteen.
