title: Which regime are people in?
part: new
topic: people
order: 800
evidence: human data
covers:
  - {item: Fits to PEERS, output: fits}
  - {item: Parameters fitted to PEERS, output: parameters}
  - {item: Plinko with people's parameters, output: plinko}
outputs: [participant.zarr, regimes.csv, fits_recovery.csv, parameters.csv,
  parameters_by_person.csv, plinko_horizon.csv, plinko_share.csv, fits_curves.csv, fits.pdf,
  regimes.pdf, parameters.tex, plinko.pdf]
parameters:
  participants: 126
  lists: 28
  folds: 4
  starts: 2
  sensitivity: proportional
  simulated_lists: 56
  boards: 100
  rewards: 5
  repeats: 20
readings:
  as written:
    choices:
      sensitivity: {label: the sensitivity of retrieval to context, values: [fitted]}
    sweep: {simulated_lists: 0}
presets:
  quick: {parameters: {participants: 4, lists: 8, folds: 2, starts: 1, boards: 5, repeats: 2}}
  extended: {parameters: {folds: 28, starts: 8, simulated_lists: 280, boards: 1000}, resources: {jobs: 14, runtime: 30}}
resources: {threads: 1, mem_mb: 1000, runtime: 10}
batch: 9
symbols: {sensitivity: τ}
remarks:
  - where: §3.1.6
    kind: missing detail
    text: >-
      The section rests on others' fits and gives no likelihood. Ours adds what free recall needs to
      the dissertation's retrieval rule: no repeats, a primacy gradient, a start context, a baseline
      support and a stopping rule. Searches start within ranges taken from pilot fits to PEERS.
