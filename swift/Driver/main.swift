EditParityTransport.serve(
  operations: ["distance", "limited", "within", "withMetric", "graphemes", "preprocess", "suggest"],
  answer: EditParityDriver.answer)
