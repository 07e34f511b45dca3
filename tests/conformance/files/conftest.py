import pytest
import yaml

from cardlaw.files import syntax


@pytest.fixture(params=[syntax.Parser, yaml.BaseLoader], ids=["quickest", "without-libyaml"])
def parser(request, monkeypatch):
    monkeypatch.setattr(syntax, "Parser", request.param)
