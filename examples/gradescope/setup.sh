#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -eu
apt-get update
apt-get install -y gcc g++ python3 # for Java add default-jdk-headless
