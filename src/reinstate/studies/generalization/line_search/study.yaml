title: Twenty-seven models of search among 30 arms
part: generalization
topic: generalization
order: 615
evidence: human data
data: [wu2018]
covers:
  - {item: "Spatial search: model comparison", output: comparison}
outputs: [participant.zarr, participant.authors-code.zarr.zip, comparison.csv,
  comparison_advantage.csv, comparison_learning.csv, comparison_scores.csv, comparison.pdf]
parameters:
  authors_code: false
  people: 81
  grid_points: 21  # values of λ, θ and β, evenly spaced in their logarithm
  replays: 4
readings:
  as written: {}
  authors' code:
    parameters: {authors_code: true}
presets:
  quick:
    parameters: {people: 3, grid_points: 4, replays: 1}
  extended:
    parameters: {grid_points: 61, replays: 50}
    resources: {jobs: 4, runtime: 20}
resources: {mem_mb: 800, runtime: 8}
batch: 9
remarks:
  - where: Wu et al. (2018), code for Experiment 1
    kind: erratum
    matters: true
    text: >-
      Distances are measured from the option to the left of the last choice (commit 7d2e1cd), which
      handicaps the localised models. With that mended, localised GP-UCB narrowly overtakes plain
      GP-UCB. We could not read the paper's correction of 2020, which may concern this.
  - where: Wu et al. (2018), data and fitting
    kind: deviation
    text: >-
      We read a third party's copy of the data, take parameters from a grid in place of differential
      evolution, and integrate the probability of maximum utility in place of sampling it.
  - where: Lecture, model comparison
    kind: missing detail
    text: >-
      It counts 27 models but defines few, so we take the list from the authors' code. It does not
      say whether GP-UCB includes its localised form.
