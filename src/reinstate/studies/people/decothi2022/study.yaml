title: Mazes whose barriers move
part: new
topic: people
order: 830
evidence: human data
data: [decothi2022]
covers:
  - {item: Fits to mazes, output: comparison}
  - {item: Recovery in mazes, output: recovery}
outputs: [participant.zarr, comparison.csv, comparison_by_person.csv, parameters.csv,
  recovery_drift.csv, recovery.csv, comparison_nearer.csv, comparison_visits.csv, comparison.pdf,
  recovery.pdf]
parameters: {participants: 18, mazes: 25, recovered: 6, recovery_mazes: 8, folds: 2, starts: 1}
presets:
  quick: {parameters: {participants: 2, mazes: 2, recovered: 1, recovery_mazes: 1}}
  extended: {parameters: {recovered: 18, recovery_mazes: 25, folds: 5, starts: 3}, resources: {jobs: 9, runtime: 60}}
resources: {mem_mb: 1000, runtime: 15}
batch: 1
