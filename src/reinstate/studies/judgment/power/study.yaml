extends: [grocery_participants, gridworld_participants]
title: What the two experiments can detect
part: new
topic: experiments
order: 420
evidence: simulated participants
covers:
  - {item: Power of Experiments 1 and 2, output: power}
  - {item: Recovery of the choice rules, output: recovery}
outputs: [grocery.zarr, gridworld.zarr, power.csv, recovery.csv, power.pdf, recovery.pdf,
  effects.tex]
parameters:
  experiments: 200
  grocery_sizes: [67, 134, 268]
  gridworld_sizes: [42, 84, 126]
  grocery_size: 134  # as published; tabulated, and always added to the sizes
  gridworld_size: 84
presets:
  quick:
    parameters: {experiments: 2, grocery_sizes: [20], gridworld_sizes: [8], grocery_size: 30, gridworld_size: 12}
  extended:
    parameters:
      experiments: 2000
      grocery_sizes: [25, 50, 75, 100, 200, 300, 400, 600, 800, 1200, 1600]
      gridworld_sizes: [10, 20, 30, 40, 60, 120, 160, 240, 320, 480, 640]
    resources: {jobs: 8, runtime: 90}  # the units hold the GIL
resources: {mem_mb: 600, runtime: 10}
