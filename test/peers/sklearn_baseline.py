"""tfidf-pca in scikit-learn and XGBoost. Usage: train TEXTS MODEL JOB, or score TEXTS MODEL"""

import json
import pickle
import sys

import numpy as np
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from xgboost import XGBClassifier

TOKENS = {"words": r"\b\w\w+\b", "words-and-punctuation": r"\w+(?:'[a-z]+)?|\S"}

command, texts_file, model_file, *job_file = sys.argv[1:]
with open(texts_file, encoding="utf-8") as lines:
    records = [json.loads(line) for line in lines]
texts = [record["text"] for record in records]


def tree_input(rows, commonest, pca, linear):
    components = pca.transform(rows[:, commonest])
    margins = linear and linear.decision_function(rows)
    return {"X": np.column_stack([components, margins]) if linear else components, "base_margin": margins}


def train(config):
    terms, boosting, count = config["terms"], config["boosting"], config["treeCount"]
    labels = [record["label"] for record in records]
    vectoriser = TfidfVectorizer(
        token_pattern=TOKENS[terms["tokens"]],
        stop_words="english" if terms["removeStopWords"] else None,
        ngram_range=(1, 2 if terms["bigrams"] else 1),
        sublinear_tf=terms["sublinear"],
        max_features=terms["maxTerms"],
        min_df=terms["minDocuments"],
    )
    rows = vectoriser.fit_transform(texts)
    commonest = np.argsort(vectoriser.idf_)[: config["pca"]["terms"]]
    pca = PCA(config["pca"]["components"], random_state=1).fit(rows[:count, commonest])
    linear = config["linear"] and LogisticRegression(C=1 / (config["linear"]["l2"] * len(texts))).fit(rows, labels)
    trees = XGBClassifier(n_estimators=boosting["rounds"], max_depth=boosting["depth"], learning_rate=boosting["rate"])
    trees.fit(y=labels[:count], **tree_input(rows[:count], commonest, pca, linear))
    return vectoriser, trees, commonest, pca, linear


if command == "train":
    with open(job_file[0]) as job, open(model_file, "wb") as file:
        pickle.dump(train(json.load(job)), file)
else:
    with open(model_file, "rb") as file:
        vectoriser, trees, *steps = pickle.load(file)
    scores = trees.predict_proba(**tree_input(vectoriser.transform(texts), *steps))[:, 1]
    for record, score in zip(records, scores):
        print(json.dumps({"id": record["id"], "score": float(score)}))
