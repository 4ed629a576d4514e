"""Event boundaries by our two methods, ruptures, frame differences and chance; and their times.

    snakemake --cores 1 fetch results/sources/pieman.json
    python benchmarks/segmentation.py data/raw

It needs the llm extra, and the data sets pieman, sherlock, sherlock_raters and ackroyd. The context
method's settings were chosen on the first two materials.
"""

import re
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import ruptures
from pieman import read_pieman
from timing import report, seconds

from reinstate.experiments.events.boundaries import frame_differences, largest
from reinstate.experiments.events.films import generated_film
from reinstate.experiments.events.prose import SENTENCE_MODEL
from reinstate.experiments.events.raters import chance_f1, consensus, f1_score, score_against_raters
from reinstate.experiments.events.sentences import split_sentences
from reinstate.formats import read_features
from reinstate.formats.inputs import read_text
from reinstate.language.embeddings import embed
from reinstate.memory import segment
from reinstate.studies.events.sherlock_raters import published

HEADING = re.compile(r"^ +CHAPTER [IVX]+\n\n.+\n", flags=re.MULTILINE)
# Model-labelled: the words, in the novel's first 1,000 sentences, that begin a new event.
OPENING = """37 173 381 507 580 780 864 1157 1285 1422 1527 1717 1875 2003 2247 2296 2355 2474 2609
2825 2885 3109 3367 3554 3708 3782 4110 4481 4572 4904 5039 5284 5543 5788 5987 6076 6429 6528 6717
6898 7033 7215 7298 7502 7761 8022 8170 8428 8784 8876 8940 9175 9338 9481 9708 9899 10291 10603
10775 11053 11211 11393 11486 11571 11826 11930 12199 12285 12457"""


def by_ruptures(features, n):
    ends = ruptures.KernelCPD("linear").fit(features).predict(n_bkps=n)
    return np.isin(np.arange(len(features)), ends)


def scores(features, wanted, tolerance=1, sizes=None):
    """F1 of each method. All but the last two are told how many boundaries to find."""
    features, n = features.astype(float), int(wanted.sum())
    found = {
        "frame differences": largest(frame_differences(features), n),
        "ruptures": by_ruptures(features, n),
        "context": segment(features, n_events=n + 1, sizes=sizes).boundary,
        "context, own number": segment(features, sizes=sizes).boundary,
        "hierarchy, own number": segment(features, method="hierarchy").boundary,
    }
    row = {"boundaries": n, "chance": chance_f1(n, wanted, tolerance, np.random.default_rng(0))}
    for name, boundary in found.items():
        row[name] = f1_score(boundary, wanted, tolerance)
        if "own" in name:
            row[f"its number ({name[0]})"] = boundary.sum()
    return pd.Series(row)


def rater_scores(features, marks, tolerance, sizes):
    """The same against raters' consensus, with their own F1 and the middle half of their counts."""
    row = scores(features, consensus(marks, tolerance), tolerance, sizes)
    row["one rater"] = score_against_raters(marks[0], marks, tolerance=tolerance, rng=0).f1_ceiling
    row["few"], row["many"] = np.quantile(marks.sum(axis=1), [0.25, 0.75])
    return row


def embedded(texts):
    return embed(SENTENCE_MODEL, list(texts)), texts.str.split().str.len().to_numpy()


def text_scores(raw):
    annotations = published.read_sherlock_annotations(raw / "sherlock")
    sherlock, lengths = embedded(annotations.text)
    yield "Sherlock, scenes", scores(sherlock, annotations.scene.diff().to_numpy() > 0, 1, lengths)

    _, *chapters = HEADING.split(read_text(raw / "ackroyd/69087-0.txt").partition("THE END")[0])
    sentences = pd.concat(map(split_sentences, chapters), ignore_index=True)
    novel, words = embedded(sentences.text)
    labelled = np.isin(words.cumsum() - words, np.array(OPENING.split(), dtype=int))
    passages = [slice(start, start + 125) for start in range(0, 1000, 125)]
    rows = [scores(novel[part], labelled[part], 1, words[part]) for part in passages]
    yield "Novel, 8 passages", pd.DataFrame(rows).mean()

    sentences, presses = read_pieman(raw / "pieman")
    pieman, sizes = embedded(sentences.text)
    for tolerance in (1, 0):
        marks = published.marks_by_step(sentences.onset, presses)
        yield f"Pie Man, within {tolerance}", rater_scores(pieman, marks, tolerance, sizes)

    presses = published.read_sherlock_presses(raw / "sherlock_raters").query("grain == 'coarse'")
    marks = published.marks_by_step(annotations.onset, presses, lag=3)
    yield "Sherlock, viewers", rater_scores(sherlock, marks, 1, lengths)

    opens_chapter = sentences.word.to_numpy() == 0
    parts = np.array_split(np.arange(1000, len(novel)), 4)
    rows = [scores(novel[part], opens_chapter[part], 3, words[part]) for part in parts]
    yield "Novel, later chapters, within 3", pd.DataFrame(rows).mean()


def film_scores():
    kinds = {
        "cuts": {"pull": 1, "wander": 0.5},
        "noisy cuts": {"pull": 1, "wander": 3},
        "dissolves": {"pull": 0.2, "wander": 0.5},
    }
    for name, kind in kinds.items():
        films = [generated_film(800, 20, scene_length=50, **kind, rng=s) for s in range(100, 108)]
        rows = [scores(film.frames, np.diff(film.scenes, prepend=0) > 0, 3) for film in films]
        yield f"8 films, {name}, within 3", pd.DataFrame(rows).mean()


def false_alarms():
    rng = np.random.default_rng(1)
    shapes = [(n_steps, width) for n_steps in (100, 1000) for width in (1, 3, 40)] * 25
    for name, stream in {"noise": lambda x: x, "random walks": lambda x: x.cumsum(axis=0)}.items():
        cut = [segment(stream(rng.normal(size=shape))).boundary.any() for shape in shapes]
        report(f"Of {len(shapes)} streams, those given a boundary: {name}", sum(cut))


def reading_time():
    frames = generated_film(40_000, 100, scene_length=50, pull=1, rng=0).frames
    with tempfile.TemporaryDirectory() as folder:
        np.savetxt(path := Path(folder, "film.csv"), frames, "%.4f", ",")
        reading = seconds(lambda: read_features(path), 1)
    report("CPU seconds to read a 30 MB table of features", reading)
    report("The same, over segmenting it", reading / seconds(lambda: segment(frames), 1), at_most=1)


def times():
    for n_steps in (1000, 4000, 16_000, 64_000):
        film = generated_film(n_steps, 32, scene_length=50, pull=1, rng=0)
        n = int(film.scenes[-1])
        works = {
            "context": lambda film=film, n=n: segment(film.frames, n_events=n + 1),
            "context, own number": lambda film=film: segment(film.frames),
        }
        if n_steps <= 4000:
            works["ruptures"] = lambda film=film, n=n: by_ruptures(film.frames, n)
        for name, work in works.items():
            report(f"CPU seconds for {n_steps:,} steps of 32 features: {name}", seconds(work, 1))


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the hierarchy says so whenever it finds nothing
    table = pd.DataFrame(dict([*text_scores(Path(sys.argv[1])), *film_scores()])).T
    print(table.round(2).to_string())
    times()
    false_alarms()
    reading_time()
