import pytest
from pack_folders import command_line


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return command_line(capsys)
