EditParityTransport.serve(operations: EditParityDriver.operations, answer: EditParityDriver.answer)
