#!/usr/bin/env bash
# Makes the shipped entity and relation models in WORK: run.sh DATA WORK. Run it again to resume.
set -euo pipefail
data=$1 work=$2 here=$(dirname "$0")

[ -f "$work/names.jsonl" ] || python "$here/prepare.py" "$data" "$work"
[ -d "$work/encoder" ] || python "$here/encoder.py" "$work"
cat "$data"/labelled/*-entities-dev.jsonl >"$work/dev.jsonl"
cd "$work"
common=(--names names.jsonl --dev dev.jsonl --dropout 0)

[ -f teacher/tagger.json ] ||
  actum train tagger train.jsonl --encoder encoder --exit 2 --exit 4 --exit 6 --exit 9 --epochs 1 "${common[@]}" -o teacher
[ -f student/tagger.json ] ||
  actum train distil teacher lessons.jsonl --epochs 1 "${common[@]}" -o student
[ -f entities/tagger.json ] ||
  actum train tagger train.jsonl --encoder student --epochs 3 --seed 1 --learning-rate 7e-5 "${common[@]}" -o entities
[ -f relations/relations.npz ] ||
  actum train relations train.jsonl -o relations
