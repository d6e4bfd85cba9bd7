"""Who got public money, per document.

Tables and sentences yield claims. Those of one matter are settled into payments, which then get their details.
"""

from actum.analyse.payments.finder import find_payments

__all__ = ["find_payments"]
