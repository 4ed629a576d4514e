extends: [table_5_2, identified_encoding]
title: Segmenting Washing Dishes (Simulation 1)
part: dissertation
topic: events
order: 525
covers:
  - {item: Figure 5.3, output: segmentation}
data: [zacks2006, dishes]
outputs: [instance.zarr, segmentation.csv, segmentation_instances.csv, segmentation_timeline.csv,
  segmentation.pdf]
parameters:
  n_instances: 25
  lesions: [no learning, flat prior]
batch: 5
presets:
  quick: {parameters: {n_instances: 2}}
resources: {mem_mb: 1200, runtime: 10}
