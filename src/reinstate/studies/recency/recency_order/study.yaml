title: Memory for order in a pretrained language model
part: recency
topic: recency
order: 700
evidence: smaller model
covers:
  - {item: Figure 1, output: distance}
  - {item: Figure 2, output: length}
data: [ackroyd, booksort]
extras: [llm]
outputs: [distance.csv, length.csv, interventions.csv, distance.pdf, length.pdf, interventions.pdf]
models:
  reader:
    name: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
files:
  human_judgments:
    description: People's judgments, with the columns participant, distance and correct.
  prompts:
    description: Prompt templates, such as SORT's. Of several, the best on held-out excerpts is used.

parameters:
  toy: false  # true: a generated text, read by a tiny model with random weights
  lengths: [250, 1000]  # words; BookSORT also has 2500, 10000 and 20000
  n_passages: 4
  book_distances: []  # upper edges of distance bins; with any, the whole novel is read too
  book_pairs_per_bin: 37
  device: cpu
  precision: float32
  episodic:  # tokens
    window: 384  # about the least that holds BookSORT's shortest excerpts
    initial_tokens: 16
    retrieval_budget: 192
    chunk: 128
    min_event: 8
    max_event: 64
    surprise_threshold: 1.0
    representatives: 4
    refinement: none
    refinement_layer: 20
    contiguity: 0.0
    positions: collapsed
  # Put to the longest passages. `true positions` and `both` share one further reading of each.
  interventions: [forced retrieval]
  prompt_check_only: true  # the prompt is put only with full attention, in the longest passages
  readout: prompt
  distances: [250, 333, 500, 800]  # BookSORT's bins for 1,000 words
  penalty: 0.3
analysis_only: [readout, distances, penalty]

readings:
  as written: {}
  tuned:
    parameters: {readout: probe, distances: [100, 250, 500, 1000, 2500]}
    choices:
      penalty: {label: The ridge penalty of the probe, values: [0.03, 3.0]}

presets:
  quick:
    data: []
    models: {}
    parameters:
      toy: true
      lengths: [60, 160]
      interventions: &all [forced retrieval, true positions, both]
      prompt_check_only: false
      n_passages: 3
      distances: [53, 80, 160]
      episodic: {window: 320, chunk: 256, min_event: 32, max_event: 128}
    resources: {threads: 1, mem_mb: 1000, runtime: 5}
  extended:
    parameters:
      lengths: [250, 1000, 2500]
      n_passages: 100
      interventions: *all
      episodic: {window: 512, retrieval_budget: 256}
      prompt_check_only: false
      distances: [250, 625, 833, 1250, 2000]
    resources: {threads: 8, mem_mb: 12000, runtime: 120, jobs: 5}

resources: {threads: 1, mem_mb: 3500, runtime: 40}
batch: 1

remarks:
  - where: Pink et al., Methods
    kind: deviation
    evidence: smaller model
    text: >-
      Our pretrained model has 135 million parameters and reads excerpts, where the source's has
      8 billion and reads the whole novel. The project includes a configuration at the source's
      size, which we have not been able to run.
  - where: Pink et al., Methods
    kind: deviation
    evidence: smaller model
    text: >-
      The source follows Pink et al. (2024), who choose one of several prompts for each model on
      held-out excerpts. We use one prompt of our own, with no selection, so our check of the small
      model rests on that wording. Given their prompts, the workflow selects among them.
  - where: Pink et al., Methods
    kind: missing detail
    text: >-
      The 296 pairs are not given. Ours are BookSORT's, or drawn afresh when the whole novel is read.
  - where: Pink et al., Methods
    kind: deviation
    text: >-
      Unlike EM-LLM's public code, ours starts an event at the surprising token and not one before
      it, keeps the model's own rotary scaling, and retrieves once for a whole question. It keeps to
      the stated retrieval budget, which that code may exceed by up to one chunk. Its refinement of
      boundaries, which no study uses, counts a negative similarity as none.
  - where: Pink et al., Results
    kind: missing detail
    text: >-
      How retrieval of the relevant episodes was established is not said. We force them in.
