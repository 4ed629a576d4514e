title: The two-step task
part: new
topic: people
order: 820
evidence: human data
data: [kool2016]
covers:
  - {item: Fits to the two-step task, output: comparison}
  - {item: Recovery in the two-step task, output: recovery}
outputs: [participant.zarr, comparison.csv, comparison_by_person.csv, parameters.csv, recovery.csv,
  comparison_stays.csv, comparison.pdf, recovery.pdf]
parameters: {participants: 197, recovered: 30, folds: 4, starts: 1}
presets:
  quick: {parameters: {participants: 4, recovered: 2, folds: 2}}
  extended: {parameters: {recovered: 197, folds: 10, starts: 5}, resources: {jobs: 8, runtime: 30}}
resources: {mem_mb: 1000, runtime: 10}
