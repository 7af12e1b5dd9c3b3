# The server, for a site of one's own. docs/site.md says how to run it.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS system
# The font is for paper sheets in Chinese, and sqlite3 for backups.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 fonts-wqy-microhei sqlite3 \
    && rm -rf /var/lib/apt/lists/*

FROM system AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-venv ca-certificates
RUN python3 -m venv /opt/battleship
WORKDIR /source
COPY requirements/site.txt .
RUN /opt/battleship/bin/pip install --no-cache-dir --requirement site.txt
COPY . .
RUN /opt/battleship/bin/pip install --no-cache-dir --no-deps .

FROM system
COPY --from=build /opt/battleship /opt/battleship
ENV PATH=/opt/battleship/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    BATTLESHIP_DATA=/data \
    NUMBA_CACHE_DIR=/var/cache/battleship
# Numba keeps its work for one model of processor, and would do it all again on any other. So each
# Python here names the same one: what NumPy needs anyway. ENV could not vary with the architecture.
RUN cpu=$([ "$(uname -m)" = x86_64 ] && echo x86-64-v2 || echo generic) \
    && echo "import os; os.environ.update(NUMBA_CPU_NAME='$cpu', NUMBA_CPU_FEATURES='')" \
    > "$(python -c 'import site; print(site.getsitepackages()[0])')/processor.pth"
RUN useradd --uid 10001 --create-home battleship \
    && install --directory --owner battleship /data /var/cache/battleship
USER 10001
RUN python -c "from battleship.computer import warm_up; warm_up()"

VOLUME /data
WORKDIR /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8765/api/about', trust_env=False).raise_for_status()"]
ENTRYPOINT ["battleship", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "8765"]
