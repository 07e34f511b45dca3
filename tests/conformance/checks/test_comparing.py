import cardlaw
from cardlaw.referee.comparison import Difference


def test_keys_of_a_report_or_an_expectation_are_ignored_inside_a_position():
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report["position"] |= {"legal": 1, "scores": None, "took": {"left": 2}, "rejected": 3}
            report["legal"].reverse()
        return answer

    assert cardlaw.run(engine).ok


def test_an_action_listed_twice_is_named_as_repeated():
    difference = Difference("legal", ["bid 2S", "bid AS"], ["bid AS", "bid AS", "bid KS"])
    assert str(difference) == "legal: lacks [bid 2S]; should not have [bid KS]; repeats [bid AS]"
