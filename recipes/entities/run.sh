#!/usr/bin/env bash
# Makes the shipped entity and relation models in WORK: run.sh DATA WORK. Run it again to resume.
set -euo pipefail
data=$1 work=$2

python "$(dirname "$0")/prepare.py" "$data" "$work"
cat "$data"/labelled/*-entities-dev.jsonl >"$work/dev.jsonl"
cd "$work"
common=(--names names.jsonl --dev dev.jsonl --dropout 0 --learning-rate 5e-5)

[ -f teacher/tagger.json ] ||
  actum train tagger train.jsonl --encoder FacebookAI/xlm-roberta-base --epochs 3 "${common[@]}" -o teacher
[ -f entities/tagger.json ] ||
  actum train distil teacher unlabelled.jsonl --labelled train.jsonl --epochs 2 "${common[@]}" -o entities
[ -f relations/relations.npz ] ||
  actum train relations train.jsonl -o relations
