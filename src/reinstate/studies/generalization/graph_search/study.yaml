title: Search on graphs
part: generalization
topic: generalization
order: 670
evidence: human data
data: [wu2021]
covers:
  - {item: "Graphs: behavioural results", output: search}
  - {item: "Graphs: model results", output: search}
  - {item: "Graphs: validation on judgments", output: search}
outputs: [participant.zarr, participant.authors-code.zarr.zip, fits.zarr, search_learning.csv,
  search_distance.csv, search_comparison.csv, search_agreement.csv, search_advantage.csv,
  search_scores.csv, search_parameters.csv, search_ratings.csv, search_confidence.csv, search.pdf]
parameters:
  models: [gp-ucb-sticky, bmt-ucb-sticky, sr-softmax-sticky, dnn-softmax-sticky,
    knn-softmax-sticky, sticky]
  authors_code: false
  starts: 3
  people: 98
  rounds: 9
  replayed: [gp-ucb-sticky, bmt-ucb-sticky]
  replays: 2
readings:
  as written: {}
  authors' code:
    parameters: {authors_code: true}
presets:
  quick:
    parameters:
      people: 3
      rounds: 2
      starts: 1
      replays: 1
      models: [gp-ucb-sticky, bmt-ucb-sticky, sr-softmax-sticky]
  extended:
    parameters:
      starts: 6
      replays: 50
      models: [gp-ucb-sticky, bmt-ucb-sticky, sr-softmax-sticky, dnn-softmax-sticky,
        knn-softmax-sticky, sticky, gp-exploit-sticky, sr-ucb-sticky, dnn-ucb-sticky,
        knn-ucb-sticky, rw-softmax-sticky]
    resources: {jobs: 8, runtime: 60}
resources: {mem_mb: 800, runtime: 22}
batch: 7
remarks:
  - where: Lecture, graphs
    kind: missing detail
    text: >-
      The successor representation appears on the slides but not among the stored fits. We take
      that of a random walk, applied to each node's latest reward, with a fitted discount.
