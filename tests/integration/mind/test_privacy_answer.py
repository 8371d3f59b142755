"""The answer about privacy stays true when a model is added."""


async def test_the_child_is_told_that_chat_goes_to_another_computer(child, model):
    assert "another computer" in await child.types("what can my parents see")
