title: Memory for order in networks trained to judge it
part: recency
topic: recency
order: 690
evidence: smaller model
covers:
  - {item: Figure 1, output: order}
  - {item: Figure 2, output: order}
extras: [llm]
outputs: [network.zarr, order_distance.csv, order_length.csv, order_conditions.csv, networks.csv,
  order.pdf, networks.tex]
deterministic: false

parameters:
  n_networks: 5
  language: {n_topics: 48, topic_words: 6, min_event: 4}
  # The language and the training were settled in pilots that measured full attention alone.
  training: &training
    {layers: 2, width: 64, heads: 2, steps: 1700, learning_rate: 0.02, text_weight: 0.6}
  lengths: [12, 24, 48, 128]  # tokens; training reaches the longest
  screening_texts: 40
  n_texts: 20
  pairs_per_text: 24
  episodic:  # tokens; as in the source, the budget equals the window and the threshold is 1
    window: 16
    initial_tokens: 1
    retrieval_budget: 16
    chunk: 4
    min_event: 2
    max_event: 12
    surprise_threshold: 1.0
    context_timescale: 128  # the longest text, so that no apparent age is much beyond training
  context_sizes: [4, 16, 64]  # the remedy's claims are judged at the largest
  # One word's age alone, or a code for early against late, scores 0.75. A network below this mark
  # with full attention, on texts of its own, is reported and left out of every comparison.
  pass_mark: 0.8
  # The window is an eighth of our longest text and a 23rd of the novel, in which nearly every
  # pair lies outside it.
  scored_pairs: outside the window
  distances: [8, 16, 32, 64, 128]  # upper edges of the bins, in tokens
analysis_only: [pass_mark, scored_pairs, distances]

readings:
  as written:
    choices:
      scored_pairs:
        label: Which pairs of the longest texts are scored
        values: [all, outside the first window too]
        bears_on:
          - recency.episodic-at-chance/trained
          - recency.retrieved-at-chance/trained
          - recency.falls-beyond-window/trained

presets:
  quick:
    parameters:
      n_networks: 3
      training: {<<: *training, steps: 4}
      lengths: [12, 64]
      screening_texts: 2
      n_texts: 1
      pairs_per_text: 16
      context_sizes: [16]
      pass_mark: 0.0
      distances: [16, 64]
  extended:
    parameters: {n_networks: 24, training: {<<: *training, steps: 4000}, n_texts: 100}
    resources: {threads: 8, mem_mb: 6000, runtime: 40}

resources: {threads: 1, mem_mb: 1500, runtime: 20}
batch: 1

remarks:
  - where: Pink et al., Methods
    kind: deviation
    text: >-
      Our main test uses two-layer networks that were trained to judge order in artificial texts,
      where the source prompts a general model of 8 billion parameters to do so in a novel. It shows
      what EM-LLM does to a rotary transformer that can do the task, and cannot show what it does
      to Llama 3.1.
