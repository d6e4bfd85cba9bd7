#!/usr/bin/env bash
# Makes the shipped entity model: run.sh DATA WORK. Run it again to resume.
set -euo pipefail
data=$1 work=$2
