"""Fit the weights of `trueup.looks` to people's votes, and measure its agreement on pages that it has not seen.

    python scripts/fit_looks.py VOTES [--write]

VOTES has Calista's `comparisons.csv`, its Bradley-Terry `website_scores.csv`, and each page as `pages/N.jpg`.
"""

import argparse
import csv
import json
from pathlib import Path

import numpy as np

from trueup.metrics.looks import CHARGES, WEIGHTS, features, predict, standardized
from trueup.storage.pictures import read_picture

RIDGE = 30
"""With 100 pages, this takes about a quarter off each weight."""
FOLDS, REPEATS = 5, 20


def fit(pages, scores):
    """Ridge regression from standardized features to standardized scores."""
    names = [name for name in pages[0] if name not in CHARGES]
    table = np.array([[page[name] for name in names] for page in pages])
    scales = list(zip(table.mean(axis=0), table.std(axis=0), strict=True))
    x = np.array([[standardized(value, *scale) for value, scale in zip(row, scales, strict=True)] for row in table])
    weights = np.linalg.solve(x.T @ x + RIDGE * np.eye(len(names)), x.T @ ((scores - scores.mean()) / scores.std()))
    rows = zip(names, scales, weights, strict=True)
    return {name: [round(float(one), 4) for one in (*scale, weight)] for name, scale, weight in rows}


def held_out(pages, scores, seed):
    """Each page's fold, and its score by a model that was fitted without that fold."""
    folds = np.random.default_rng(seed).permutation(len(pages)) % FOLDS
    models = [fit([pages[at] for at in np.flatnonzero(folds != k)], scores[folds != k]) for k in range(FOLDS)]
    return folds, np.array([predict(page, models[fold]) for page, fold in zip(pages, folds, strict=True)])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("votes", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    given = parser.parse_args()

    def rows(name):
        return list(csv.DictReader((given.votes / name).read_text("utf-8-sig").splitlines()))

    by_page = {int(row["website"].removeprefix("image")): float(row["score"]) for row in rows("website_scores.csv")}
    scores = np.array([by_page[number] for number in range(len(by_page))])
    pages = [features(read_picture(given.votes / f"pages/{number}.jpg")) for number in range(len(scores))]
    one, other, wins, losses = np.array(
        [[int(row[name]) for name in ("im1", "im2", "w1", "w2")] for row in rows("comparisons.csv")]
    ).T
    is_apart = abs(scores[one] - scores[other]) >= scores.std()
    kinds = {
        "with a winner": wins != losses,
        "won by two votes": abs(wins - losses) >= 2,
        "with a winner, a standard deviation apart": (wins != losses) & is_apart,
    }
    runs = [held_out(pages, scores, seed) for seed in range(REPEATS)]

    def agrees(values):
        return (values[one] > values[other]) == (wins > losses)

    print("| Pairs | Count | `looks`, both pages held out | The voters' own ranking |\n|---|---|---|---|")
    for kind, chosen in kinds.items():
        unseen = np.concatenate([agrees(values)[chosen & (folds[one] == folds[other])] for folds, values in runs])
        print(f"| {kind} | {chosen.sum():,} | {unseen.mean():.1%} | {agrees(scores)[chosen].mean():.1%} |")
    print(f"\nPearson's r with the scores, held out: {np.mean([np.corrcoef(v, scores)[0, 1] for _, v in runs]):.2f}")
    if given.write:
        lines = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in fit(pages, scores).items())
        WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
