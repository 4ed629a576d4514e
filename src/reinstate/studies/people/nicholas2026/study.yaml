title: Choices among items that are also recalled
part: new
topic: people
order: 810
evidence: human data
data: [nicholas2026]
covers:
  - {item: Fits to recall and choices, output: comparison}
  - {item: Recovery of recall and choices, output: recovery}
outputs: [participant.zarr, comparison.csv, comparison_by_person.csv, parameters.csv,
  recovery_drift.csv, recovery.csv, comparison_recall.csv, comparison_positions.csv,
  comparison_weights.csv, comparison.pdf, recovery.pdf]
parameters: {participants: 43, recovered: 15, folds: 7, starts: 1, others: 2, repeats: 10}
presets:
  quick: {parameters: {participants: 4, recovered: 2, folds: 2, others: 1, repeats: 2}}
  extended: {parameters: {recovered: 43, starts: 5, others: 42, repeats: 100}, resources: {jobs: 4, runtime: 30}}
resources: {mem_mb: 1000, runtime: 10}
batch: 5
